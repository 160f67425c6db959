#include "replay/coder.h"

#include "support/check.h"

static int32_t number_at(int index) {
    static const int32_t edges[] = {0, 1, -1, INT32_MAX, INT32_MIN};
    return index < COUNT_OF(edges) ? edges[index] : (int32_t)(index * 2654435761U) / (1 << index % 31);
}

static Coder write_sample(int count) {
    Coder writer = coder_writer(0);
    NumberOdds odds = {0};
    coder_text(&writer, (char[]){"Łódź 24"}, 32);
    for (int i = 0; i < count; i++) {
        coder_number(&writer, &odds, number_at(i));
    }
    coder_finish(&writer);
    return writer;
}

TEST(what_is_written_is_read_back_and_a_missing_byte_is_noticed) {
    enum { COUNT = 50000 };
    Coder writer = write_sample(COUNT);
    for (int missing = 0; missing <= 1; missing++) {
        Coder reader = coder_reader(writer.out, writer.at - missing);
        NumberOdds odds = {0};
        char text[32];
        coder_text(&reader, text, sizeof text);
        assert_string_equal(text, "Łódź 24");
        for (int i = 0; i < COUNT; i++) {
            int32_t number = coder_number(&reader, &odds, 0);
            assert_true(number == number_at(i) || reader.failed);
        }
        assert_int_equal(reader.failed, missing);
        coder_free(&reader);
    }
    coder_free(&writer);
}

TEST(text_that_is_too_long_for_its_buffer_is_a_fault) {
    Coder writer = write_sample(0);
    Coder reader = coder_reader(writer.out, writer.at);
    char text[4];
    coder_text(&reader, text, sizeof text);
    assert_true(reader.failed);
    assert_string_equal(text, "");
    coder_free(&reader);
    coder_free(&writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back_and_a_missing_byte_is_noticed),
        cmocka_unit_test(text_that_is_too_long_for_its_buffer_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
