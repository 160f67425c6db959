// cmocka, with the headers it needs first, and assertions on measurements.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Unlike cmocka's own, these print the expression and its value, and fail on NaN.
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, slack) assert_between(value, (expected) - (slack), (expected) + (slack))

static inline void check_between(double value, double low, double high, const char *text, const char *file,
                                 int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, outside %g to %g\n", text, value, low, high);
        _fail(file, line);
    }
}
