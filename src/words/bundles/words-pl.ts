export { default as list } from '../lists/pl.txt?raw';
export { default as schedule } from '../schedules/pl.txt?raw';
