#include "core/bits.h"
#include "core/maths.h"
#include "core/random.h"
#include "support/check.h"

enum { VALUES = 200 };

static void code_values(Bits *bits, int32_t values[VALUES]) {
    Random random = random_stream(1, "ranges");
    for (int i = 0; i < VALUES; i++) {
        int32_t low = (int32_t)random_bits(&random) / 2 >> i % 31;
        int32_t span = (int32_t)(random_bits(&random) >> (2 + i % 30));
        int32_t value = low + random_below(&random, span + 1);
        values[i] = bits_int(bits, bits->reading ? 0 : value, low, low + span);
    }
}

TEST(what_is_written_is_read_back_and_any_shorter_stream_fails) {
    uint8_t bytes[4 * VALUES];
    int32_t written[VALUES];
    int32_t read[VALUES];
    Bits writer = bits_writer(bytes, sizeof bytes);
    code_values(&writer, written);
    for (int size = 0; size <= bits_size(&writer); size++) {
        Bits reader = bits_reader(bytes, size);
        code_values(&reader, read);
        assert_int_equal(reader.failed, size < bits_size(&writer));
    }
    assert_memory_equal(read, written, sizeof read);
}

TEST(a_value_out_of_range_or_not_a_number_fails_the_stream) {
    const uint8_t ones[4] = {0xff, 0xff, 0xff, 0xff};
    Bits reader = bits_reader(ones, sizeof ones);
    assert_int_equal(bits_int(&reader, 0, 10, 14), 10);
    assert_true(reader.failed);
    reader = bits_reader(ones, sizeof ones);
    assert_near(bits_float(&reader, 0, 1e30f), 0, 0);
    assert_true(reader.failed);
}

TEST(text_arrives_without_control_characters) {
    uint8_t bytes[32];
    char text[16] = "Żo\x1b[2J\ne";
    Bits writer = bits_writer(bytes, sizeof bytes);
    bits_text(&writer, text, sizeof text);
    Bits reader = bits_reader(bytes, bits_size(&writer));
    bits_text(&reader, text, sizeof text);
    assert_string_equal(text, "Żo[2Je");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_is_read_back_and_any_shorter_stream_fails),
        cmocka_unit_test(a_value_out_of_range_or_not_a_number_fails_the_stream),
        cmocka_unit_test(text_arrives_without_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
