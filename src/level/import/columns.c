#include "level/import/columns.h"

#include <ctype.h>
#include <string.h>

const char *const column_names[COLUMN_COUNT] = {
    "x",           "y", "the height", "the right width", "the left width", "the width", "the longitude",
    "the latitude"};

// Without case, punctuation and units.
static const char *const headings[COLUMN_COUNT][8] = {
    [COLUMN_X] = {"x", "east", "easting", "posx", "xpos"},
    [COLUMN_Y] = {"y", "north", "northing", "posy", "ypos"},
    [COLUMN_HEIGHT] = {"z", "height", "elevation", "elev", "ele", "altitude", "alt", "posz"},
    [COLUMN_RIGHT] = {"wtrright", "right", "wright", "widthright", "rightwidth", "wr"},
    [COLUMN_LEFT] = {"wtrleft", "left", "wleft", "widthleft", "leftwidth", "wl"},
    [COLUMN_WIDTH] = {"width", "w", "wtr", "trackwidth", "roadwidth"},
    [COLUMN_LONGITUDE] = {"longitude", "lon", "lng", "long"},
    [COLUMN_LATITUDE] = {"latitude", "lat"},
};

static const struct {
    const char *name;
    double size_m;
} units[] = {{"", 1},      {"m", 1},       {"metres", 1},    {"meters", 1}, {"km", 1000},  {"cm", 0.01},
             {"mm", 1e-3}, {"ft", 0.3048}, {"feet", 0.3048}, {"deg", 1},    {"degrees", 1}};

// 0 unless `word` is the heading and a unit.
static double unit_after(const char *word, const char *heading) {
    for (int i = 0; strncmp(word, heading, strlen(heading)) == 0 && i < COUNT_OF(units); i++) {
        if (strcmp(word + strlen(heading), units[i].name) == 0) {
            return units[i].size_m;
        }
    }
    return 0;
}

static void assign(Columns *columns, Column column, int cell, double unit_m) {
    if (unit_m > 0 && !columns->of[column].present) {
        columns->of[column].present = true;
        columns->of[column].cell = cell;
        columns->of[column].unit_m = unit_m;
    }
}

static void recognise(Columns *columns, Slice heading, int cell) {
    char word[32] = {0};
    size_t used = 0;
    for (const char *c = heading.start; c < heading.end && used + 1 < sizeof word; c++) {
        if (isalnum((unsigned char)*c)) {
            word[used++] = (char)tolower(*c);
        }
    }
    for (Column column = 0; used > 0 && column < COLUMN_COUNT; column++) {
        for (int i = 0; i < COUNT_OF(headings[column]) && headings[column][i]; i++) {
            assign(columns, column, cell, unit_after(word, headings[column][i]));
        }
    }
}

bool columns_from_header(Slice row, Columns *out) {
    while (row.start < row.end && (*row.start == '#' || *row.start == ' ')) {
        row.start++;
    }
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        Cells cells;
        cells_split(row, *separator, &cells);
        Columns columns = {.cell_count = cells.count};
        int found = 0;
        for (int i = 0; cells.count > 1 && i < cells.count; i++) {
            recognise(&columns, cells.cells[i], i);
        }
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            found += columns.of[column].present;
        }
        bool metres = columns.of[COLUMN_X].present && columns.of[COLUMN_Y].present;
        bool degrees = columns.of[COLUMN_LONGITUDE].present && columns.of[COLUMN_LATITUDE].present;
        // A title may mention x and y among its other words.
        bool prose = *separator == ' ' && found < cells.count;
        if ((metres || degrees) && !prose) {
            columns.of[COLUMN_X].present = columns.of[COLUMN_Y].present = metres;
            columns.of[COLUMN_LONGITUDE].present = columns.of[COLUMN_LATITUDE].present = !metres;
            *out = columns;
            return true;
        }
    }
    return false;
}

bool columns_by_position(int cell_count, Columns *out) {
    static const Column order[] = {COLUMN_X, COLUMN_Y, COLUMN_RIGHT, COLUMN_LEFT, COLUMN_HEIGHT};
    *out = (Columns){.cell_count = cell_count};
    for (int i = 0; i < cell_count && i < COUNT_OF(order); i++) {
        assign(out, cell_count == 3 && i == 2 ? COLUMN_WIDTH : order[i], i, 1);
    }
    return cell_count <= COUNT_OF(order);
}
