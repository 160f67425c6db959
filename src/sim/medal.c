#include "sim/medal.h"

const char *const medal_names[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};

Medal medal_earned(const Medals *medals, int32_t ms) {
    Medal medal = MEDAL_NONE;
    while (ms > 0 && medal < MEDAL_GOLD && ms <= medals->ms[medal + 1]) {
        medal++;
    }
    return medal;
}
