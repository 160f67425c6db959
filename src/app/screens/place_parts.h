// How places look in the screens that list them.
#pragma once

#include "app/place.h"
#include "ui/list.h"

#define PLACE_ROW_HEIGHT 58.0f
// Of each frame, for making maps.
#define PLACE_SURVEY_S 0.005
// No list shows more rows than this at once.
enum { PLACE_ROWS_IN_SIGHT = 12 };

// A small map, the name, and `detail` under it. It keeps `spare` clear at the right.
void place_draw_row(Painter *painter, Rect row, const Place *place, const char *detail, float spare);
// The map, or why there is none.
void place_draw_map(Painter *painter, Rect rect, const Place *place);
// Its name, figures and a large map, on glass.
void place_draw_card(Painter *painter, Rect card, const Place *place);
// A list of them all, which surveys those in sight. Returns whether one was opened.
bool place_list(Ui *ui, Rect rect, ListState *state, Place *places, int count, const char *empty);
// The outline of a road alone, for where there is no room for its start line.
void place_draw_thumbnail(Painter *painter, Rect rect, const Minimap *map, Colour colour);
