#include "core/text.h"
#include "support/check.h"

TEST(a_copy_keeps_whole_characters_and_drops_controls) {
    char out[8];
    text_copy(out, sizeof out, "ł日本");
    assert_string_equal(out, "ł日");
    text_copy(out, sizeof out, "a\x1b[1m\n%s");
    assert_string_equal(out, "a[1m%s");
    text_copy(out, sizeof out, "ok\xff!");
    assert_string_equal(out, "ok");
}

TEST(names_are_found_in_any_case_and_listed) {
    const char *const names[] = {"easy", "normal", "hard"};
    char list[32];
    assert_int_equal(text_find("HARD", names, 3), 2);
    assert_int_equal(text_find("har", names, 3), -1);
    text_list(list, sizeof list, names, 3);
    assert_string_equal(list, "easy, normal or hard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_keeps_whole_characters_and_drops_controls),
        cmocka_unit_test(names_are_found_in_any_case_and_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
