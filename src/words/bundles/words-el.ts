export { default as list } from '../lists/el.txt?raw';
export { default as schedule } from '../schedules/el.txt?raw';
