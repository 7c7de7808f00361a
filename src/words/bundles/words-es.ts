export { default as list } from '../lists/es.txt?raw';
export { default as schedule } from '../schedules/es.txt?raw';
