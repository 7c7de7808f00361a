export { default as list } from '../lists/pt.txt?raw';
export { default as schedule } from '../schedules/pt.txt?raw';
