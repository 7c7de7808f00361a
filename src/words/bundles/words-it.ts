export { default as list } from '../lists/it.txt?raw';
export { default as schedule } from '../schedules/it.txt?raw';
