#include "core/json.h"
#include "support/check.h"

#include <string.h>

// The fault in reading a seed and a width, or "" if there is none.
static const char *fault_in(const char *text, Error *error) {
    *error = (Error){0};
    JsonReader json = json_open("f.json", text, strlen(text), 2);
    int64_t seed = json_integer(&json, json.root, "seed", 0, UINT32_MAX);
    json_float(&json, json.root, "width", 1, 20);
    if (json_close(&json, error)) {
        assert_int_equal(seed, UINT32_MAX);
    }
    return error->message;
}

TEST(a_file_is_read_with_a_bom_any_case_and_any_line_ends) {
    Error error;
    assert_string_equal(
        fault_in("\xef\xbb\xbf{\"Version\": 1,\r\n\"SEED\": 4294967295, \"width\": 9}\r\n", &error), "");
}

TEST(the_first_fault_names_the_file_and_the_cause) {
    const char *const cases[][2] = {
        {"", "f.json: line 1 is not valid JSON"},
        {"{\"version\": 1}\n\nx", "f.json: line 3 is not valid JSON"},
        {"[]", "f.json: \"version\" must be"},
        {"{\"version\": 3}", "f.json: it is version 3, from a newer Nightshift"},
        {"{\"version\": 1, \"seed\": 1.5}", "f.json: \"seed\" must be a whole number from 0 to 4294967295"},
        {"{\"version\": 1, \"seed\": 1, \"width\": 1e999}",
         "f.json: \"width\" must be a number from 1 to 20"},
        {"{\"version\": 1, \"seed\": 1, \"width\": \"9\"}",
         "f.json: \"width\" must be a number from 1 to 20"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_memory_equal(fault_in(cases[i][0], &error), cases[i][1], strlen(cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_read_with_a_bom_any_case_and_any_line_ends),
        cmocka_unit_test(the_first_fault_names_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
