export { default as list } from '../lists/he.txt?raw';
export { default as schedule } from '../schedules/he.txt?raw';
