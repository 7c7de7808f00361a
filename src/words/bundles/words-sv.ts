export { default as list } from '../lists/sv.txt?raw';
export { default as schedule } from '../schedules/sv.txt?raw';
