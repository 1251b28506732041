-- Invented accounts.
create table accounts (number text primary key, balance numeric not null, due_day integer not null);
insert into accounts values
    ('04417723', 1208.05, 15),
    ('12345678', 86.40, 3),
    ('55501234', 0, 28);
