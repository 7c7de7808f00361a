export { default as list } from '../lists/ar.txt?raw';
export { default as schedule } from '../schedules/ar.txt?raw';
