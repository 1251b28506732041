-- Invented customers.
create table customers (account text primary key, phone text unique, outage integer not null);
insert into customers values ('20481632', '+15550142', 0), ('31415926', '+15550177', 1);

-- Weekday 0 is Sunday. Evening visits are on Tuesdays and Thursdays only.
create table windows (weekday integer not null, name text not null, starts integer not null);
with weekdays(day) as (values (1), (2), (3), (4), (5), (6))
insert into windows
    select day, 'morning', 8 from weekdays
    union all select day, 'afternoon', 12 from weekdays where day < 6
    union all select day, 'evening', 17 from weekdays where day in (2, 4);

create table visits (day text, window text, account text not null, primary key (day, window));
