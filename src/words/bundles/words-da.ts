export { default as list } from '../lists/da.txt?raw';
export { default as schedule } from '../schedules/da.txt?raw';
