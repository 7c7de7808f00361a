export { default as list } from '../lists/nl.txt?raw';
export { default as schedule } from '../schedules/nl.txt?raw';
