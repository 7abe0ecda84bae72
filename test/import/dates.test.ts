import { expect, it } from 'vitest';
import { readDate } from '../../electron/import/dates.ts';

const read = (typed: string) => readDate(typed, 1905).toISOString().slice(0, 10);

it.each([
  '23 March 1904',
  'Wednesday, March 23rd, 1904',
  'the 23rd of MARCH 1904',
  '23-Mar-04',
  '23/3/1904',
  '03/23/1904',
  ' 23.03.04 ',
  '1904-03-23',
  '1904-03-23T14:30:00Z',
  '19040323',
  '23. März 1904',
  'mardi 23 mars 1904',
  '23.III.1904',
  '1904 Mar 23, 2:15 pm',
])('reads %j', (typed) => expect(read(typed)).toBe('1904-03-23'));

it('takes a year of two figures for the last that has been', () => {
  expect(['4/4/05', '4 Sept 98'].map(read)).toEqual(['1905-04-04', '1898-09-04']);
});

it.each([
  ['3/4/1905', 'could be 3 April or 4 March'],
  ['29 February 1905', 'no such day'],
  ['13/13/1904', 'no such day'],
  ['23 March', 'a day, a month and a year'],
  ['23 Smarch 1904', 'cannot read “23 Smarch 1904”'],
  ['23 March April 1904', 'cannot read'],
  ['  ', 'Give the chapter a date'],
])('refuses %j', (typed, reason) => expect(() => read(typed)).toThrow(reason));
