#include "app/screens/wording.h"

const Wording *wording_of(const Mode *mode) {
    static const Wording race = {"race", "track", "a track", "car", "Race again"};
    static const Wording shift = {"shift", "city", "a city", "car", "Drive again"};
    static const Wording drive = {"drive", "city", "a city", "car", "Drive again"};
    static const Wording game = {"game", "arena", "an arena", "pod", "Play again"};
    if (mode->roams) {
        return mode->endless ? &drive : &shift;
    }
    return mode->needs_court ? &game : &race;
}
