export { default as list } from '../lists/cs.txt?raw';
export { default as schedule } from '../schedules/cs.txt?raw';
