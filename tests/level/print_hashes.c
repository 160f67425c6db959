// Prints the hash of each seed's level, city and court, for scripts/test_track_compilers.sh.
#include "level/city/city_level.h"
#include "level/court/court.h"
#include "level/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        uint32_t seed = (uint32_t)strtoul(argv[i], NULL, 10);
        Level *level = level_from_seed(seed, theme_of_seed(seed));
        printf("%016" PRIx64 "\n", level->hash);
        level_free(level);
        static Track track;
        city_generate_circuit(&track, seed, theme_of_seed(seed));
        level = level_build(&track);
        printf("%016" PRIx64 "\n", level->hash);
        level_free(level);
        court_generate(&track, seed, theme_of_seed(seed));
        level = level_build(&track);
        printf("%016" PRIx64 "\n", level->hash);
        level_free(level);
    }
    return 0;
}
