export { default as list } from '../lists/nb.txt?raw';
export { default as schedule } from '../schedules/nb.txt?raw';
