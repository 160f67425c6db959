#include "os/date.h"

#include <stdio.h>
#include <time.h>

Date date_of(int64_t unix_s) {
    struct tm parts = {0};
    gmtime_r(&(time_t){unix_s}, &parts);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
}

Date date_today(void) {
    return date_of(time(NULL));
}

DateText date_text(Date date) {
    DateText result;
    snprintf(result.text, sizeof result.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return result;
}
