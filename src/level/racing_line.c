#include "level/racing_line.h"

const float *racing_line_solve(const Road *road, Arena *arena) {
    return ARENA_ARRAY(arena, float, road->count);
}
