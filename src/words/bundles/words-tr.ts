export { default as list } from '../lists/tr.txt?raw';
export { default as schedule } from '../schedules/tr.txt?raw';
