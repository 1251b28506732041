-- Invented patients.
create table patients (id integer primary key, born text not null, owed numeric not null);
create table prescriptions (
    number text primary key,
    patient integer not null references patients,
    medicine text not null,
    refills integer not null,
    status text not null check (status in ('collected', 'ordered', 'ready'))
);
insert into patients values (1, '1958-03-14', 24.50), (2, '1990-11-02', 0);
insert into prescriptions values
    ('6402118', 1, 'lisinopril', 3, 'collected'),
    ('6402119', 1, 'metformin', 2, 'collected'),
    ('6402120', 1, 'atorvastatin', 0, 'collected'),
    ('6402121', 1, 'amoxicillin', 0, 'ready'),
    ('7731054', 2, 'sertraline', 5, 'collected');
