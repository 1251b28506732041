-- Invented accounts, to try the application with.
create table accounts (number text primary key, balance numeric not null);
insert into accounts values ('12345678', 86.40), ('87654321', 1208.05);
