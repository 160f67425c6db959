#include "ui/units.h"

#define MILE_M 1609.344f
#define YARD_M 0.9144f
#define FOOT_M 0.3048f
#define HOUR_S 3600.0f

Phrase phrase_speed(Taste taste, float speed_mps) {
    return taste.imperial ? phrase("%.0f mph", speed_mps * HOUR_S / MILE_M)
                          : phrase("%.0f km/h", speed_mps * HOUR_S / 1000);
}

Phrase phrase_distance(Taste taste, float distance_m, int decimals) {
    return taste.imperial ? phrase("%.*f mi", decimals, distance_m / MILE_M)
                          : phrase("%.*f km", decimals, distance_m / 1000);
}

Phrase phrase_height(Taste taste, float height_m) {
    return taste.imperial ? phrase("%.0f ft", height_m / FOOT_M) : phrase("%.0f m", height_m);
}

Phrase phrase_way(Taste taste, float distance_m) {
    float distance = taste.imperial ? distance_m / YARD_M : distance_m;
    return phrase("%.0f %s", 10 * roundf(distance / 10), taste.imperial ? "yd" : "m");
}
