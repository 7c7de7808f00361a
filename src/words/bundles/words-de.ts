export { default as list } from '../lists/de.txt?raw';
export { default as schedule } from '../schedules/de.txt?raw';
