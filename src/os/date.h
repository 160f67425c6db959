// Days of the calendar in UTC, which are the same for everybody.
#pragma once

#include "core/base.h"

typedef struct {
    int year, month, day; // from January the 1st
} Date;

typedef struct {
    char text[16];
} DateText;

// Of a time in seconds since 1970.
Date date_of(int64_t unix_s);
Date date_today(void);
// "2031-04-09"
DateText date_text(Date date);
