export { default as list } from '../lists/ru.txt?raw';
export { default as schedule } from '../schedules/ru.txt?raw';
