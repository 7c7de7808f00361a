export { default as list } from '../lists/fi.txt?raw';
export { default as schedule } from '../schedules/fi.txt?raw';
