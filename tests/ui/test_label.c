#include "ui/label.h"

#include "support/easel.h"
#include "ui/style.h"

static const Viewport everywhere = {0, 0, 1280, 720};

static uint64_t picture_of(void **state, const char *text) {
    label_draw(easel_begin(state), v2(20, 40), style_body(24, WHITE, ALIGN_LEFT), text);
    return canvas_hash(easel_end(state));
}

TEST(times_gaps_and_places_read_as_a_player_expects) {
    assert_string_equal(phrase_time(62045).text, "1:02.045");
    assert_string_equal(phrase_time(-20).text, "0:00.000");
    assert_string_equal(phrase_time(3600000).text, "60:00.000");
    assert_string_equal(phrase_gap(250).text, "+0.250");
    assert_string_equal(phrase_gap(-61500).text, "−1:01.500");
    const char *const places[] = {[1] = "1st",   [2] = "2nd",   [3] = "3rd",   [4] = "4th",
                                  [11] = "11th", [13] = "13th", [20] = "20th", [32] = "32nd"};
    for (int place = 0; place < COUNT_OF(places); place++) {
        if (places[place]) {
            assert_string_equal(phrase_ordinal(place).text, places[place]);
        }
    }
}

TEST(a_running_time_keeps_its_width) {
    const Painter *painter = ((Easel *)*state)->painter;
    LabelStyle style = style_value(20, WHITE, ALIGN_LEFT);
    float width = label_width(painter, style, "0:00.000");
    for (int ms = 0; ms < 600000; ms += 1117) {
        assert_near(label_width(painter, style, phrase_time(ms).text), width, 1e-3);
    }
}

TEST(text_lies_where_it_is_aligned) {
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        float width = label_draw(easel_begin(state), v2(400, 100), style_body(40, WHITE, align), "HOME");
        const Canvas *canvas = easel_end(state);
        Viewport box = {(int)(400 - width * align / 2), 84, (int)width + 1, 32};
        assert_between(easel_ink(canvas, box), 500, 2000);
        assert_near(easel_ink(canvas, box), easel_ink(canvas, everywhere), 2);
    }
}

TEST(letters_beyond_ascii_have_their_own_shapes) {
    const char *const texts[] = {"l", "ł", "Ж", "Ω", "←", "−", "…", "日"};
    uint64_t seen[COUNT_OF(texts)];
    for (int i = 0; i < COUNT_OF(texts); i++) {
        seen[i] = picture_of(state, texts[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(seen[i], seen[earlier]);
        }
    }
    assert_int_equal(picture_of(state, "ok\xFF\xFE"), picture_of(state, "ok"));
}

TEST(long_text_stays_inside_its_width) {
    LabelStyle style = style_body(18, WHITE, ALIGN_LEFT);
    style.max_width = 150;
    Painter *painter = easel_begin(state);
    assert_between(label_draw(painter, v2(0, 20), style, "Maximiliana Wolkenstein-Rodenegg"), 125, 150);
    assert_int_equal(label_paragraph(painter, v2(0, 60), style, "one two three four five six"), 2);
    assert_int_equal(label_paragraph(painter, v2(0, 160), style, "/a/path/that/has/no/spaces/to/break/at"),
                     3);
    assert_near(easel_ink(easel_end(state), (Viewport){152, 0, 600, 300}), 0, 0);
}

TEST(a_full_atlas_spoils_nothing) {
    uint64_t expected = picture_of(state, "Nightshift");
    Painter *painter = easel_begin(state);
    label_draw(painter, v2(20, 40), style_body(24, WHITE, ALIGN_LEFT), "Nightshift");
    for (int size = 400; size < 408; size++) {
        label_draw(painter, v2(0, -1000), style_display(size, WHITE, ALIGN_LEFT), "MWOQHNGD");
    }
    assert_int_equal(canvas_hash(easel_end(state)), expected);
    assert_int_equal(picture_of(state, "Nightshift"), expected);
}

TEST(the_text_zoom_enlarges_small_text_but_never_cuts_it_short) {
    Painter *painter = ((Easel *)*state)->painter, zoomed = *painter;
    zoomed.text_zoom = 1.25f;
    LabelStyle small = style_body(12, WHITE, ALIGN_LEFT), large = style_body(40, WHITE, ALIGN_LEFT);
    float width = label_width(painter, small, "Night");
    assert_near(label_width(&zoomed, small, "Night"), 1.25f * width, 0.01);
    assert_near(label_width(&zoomed, large, "Night"), label_width(painter, large, "Night"), 0);
    small.max_width = width + 1;
    assert_near(label_width(&zoomed, small, "Night"), width, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_zoom_enlarges_small_text_but_never_cuts_it_short),
        cmocka_unit_test(times_gaps_and_places_read_as_a_player_expects),
        cmocka_unit_test(a_running_time_keeps_its_width),
        cmocka_unit_test(text_lies_where_it_is_aligned),
        cmocka_unit_test(letters_beyond_ascii_have_their_own_shapes),
        cmocka_unit_test(long_text_stays_inside_its_width),
        cmocka_unit_test(a_full_atlas_spoils_nothing),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
