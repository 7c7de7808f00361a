export { default as list } from '../lists/en.txt?raw';
export { default as schedule } from '../schedules/en.txt?raw';
