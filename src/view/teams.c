#include "view/teams.h"

#include <string.h>

const char *team_name(int team) {
    return team == 1 ? "Halos" : "Horns";
}

Colour team_colour(int team) {
    return colour_from_hex(team == 1 ? 0xa8f4ff : 0xff9838);
}

void team_draw_mark(Painter *painter, int team, vec2s centre, float radius) {
    if (team == 1) {
        painter_arc(painter, centre, 0.8f * radius, 0, TAU, 0.4f * radius, team_colour(team));
        return;
    }
    const vec2s horns[] = {v2(centre.x - 0.8f * radius, centre.y - 0.8f * radius),
                           v2(centre.x, centre.y + 0.6f * radius),
                           v2(centre.x + 0.8f * radius, centre.y - 0.8f * radius)};
    painter_line(painter, horns, COUNT_OF(horns), false, 0.45f * radius, team_colour(team));
}

Phrase teams_verdict(const World *world) {
    const char *verb = world->state.over ? "win" : "lead";
    if (team_of_seat(&world->state, 0) == 0) {
        Standing rows[MAX_SEATS];
        world->setup.mode->standings(world, rows);
        const char *name = world->setup.seats[rows[0].seat].name;
        return phrase("%s %s%s", name, verb, strcmp(name, "You") == 0 ? "" : "s");
    }
    TagValues tag = world->setup.mode->hud(world, 0).tag;
    int best = tag.team_scores[1] > tag.team_scores[0];
    int high = tag.team_scores[best], low = tag.team_scores[!best];
    return high == low ? phrase("%s %d – %d", world->state.over ? "A draw," : "Level at", high, low)
                       : phrase("%s %s %d – %d", team_name(best + 1), verb, high, low);
}
