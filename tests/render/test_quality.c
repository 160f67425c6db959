#include "support/check.h"

#include "render/quality.h"

TEST(a_first_run_suits_the_renderer) {
    assert_int_equal(quality_preset_for("llvmpipe (LLVM 15.0.6, 256 bits)"), PRESET_LOW);
    assert_int_equal(quality_preset_for("Mesa Intel(R) UHD Graphics 620 (KBL GT2)"), PRESET_MEDIUM);
    assert_int_equal(quality_preset_for("NVIDIA GeForce GTX 1060 6GB/PCIe/SSE2"), PRESET_HIGH);
    assert_int_equal(quality_preset_for("AMD Radeon RX 580 Series (polaris10, LLVM 15.0.6)"), PRESET_HIGH);
    assert_int_equal(quality_preset_for("NVIDIA GeForce RTX 3070/PCIe/SSE2"), PRESET_ULTRA);
    assert_int_equal(quality_preset_for(""), PRESET_MEDIUM);
}

TEST(high_has_every_effect_and_each_can_be_turned_off_alone) {
    for (Effect off = 0; off < EFFECT_COUNT; off++) {
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            assert_int_equal(quality_has((Quality){PRESET_HIGH, 1U << off}, effect), effect != off);
        }
    }
}

TEST(a_higher_preset_loses_nothing) {
    for (Preset preset = PRESET_MEDIUM; preset < PRESET_COUNT; preset++) {
        Quality lower = {.preset = preset - 1};
        Quality higher = {.preset = preset};
        assert_true(quality_detail(higher) > quality_detail(lower));
        for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
            assert_true(quality_has(higher, effect) || !quality_has(lower, effect));
        }
    }
    assert_near(quality_detail((Quality){.preset = PRESET_HIGH}), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_run_suits_the_renderer),
        cmocka_unit_test(high_has_every_effect_and_each_can_be_turned_off_alone),
        cmocka_unit_test(a_higher_preset_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
