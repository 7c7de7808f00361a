export { default as list } from '../lists/uk.txt?raw';
export { default as schedule } from '../schedules/uk.txt?raw';
