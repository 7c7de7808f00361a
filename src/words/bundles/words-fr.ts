export { default as list } from '../lists/fr.txt?raw';
export { default as schedule } from '../schedules/fr.txt?raw';
