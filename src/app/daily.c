#include "app/daily.h"

#include "core/random.h"
#include "modes/modes.h"

// Players compare their times across versions, so this table never changes.
static const Weather forecasts[] = {WEATHER_DRY, WEATHER_DRY,  WEATHER_DRY, WEATHER_DRY,
                                    WEATHER_DRY, WEATHER_RAIN, WEATHER_FOG};

Daily daily_of(Date date) {
    Daily daily = {.seed = (uint32_t)(date.year * 10000 + date.month * 100 + date.day)};
    daily.theme = theme_of_seed(daily.seed);
    Random random = random_stream(daily.seed, "weather of the day");
    daily.weather = forecasts[random_below(&random, COUNT_OF(forecasts))];
    while (daily.mode < MODE_COUNT - 1 && !modes[daily.mode]->against_the_clock) {
        daily.mode++;
    }
    return daily;
}
