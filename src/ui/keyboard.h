// The on-screen keyboard, with which a pad or a mouse fills in a text field. While it is open it takes every
// event, and hands the field those that a real keyboard would have made.
#pragma once

#include "ui/ui.h"

// For the field that has the focus. `has_text` puts the choice on Done, so that one more press accepts it.
void keyboard_open(Keyboard *keyboard, bool has_text);
// That field calls this whenever it is laid out, or the keyboard closes. It may be covered, so the keyboard
// repeats its text; `cursor` is an offset into that.
void keyboard_show(Keyboard *keyboard, const char *text, int cursor);

// What the screen is to be run for in place of `event`. Its text is borrowed from the keyboard.
UiEvent keyboard_translate(Keyboard *keyboard, const Painter *painter, UiEvent event);
void keyboard_draw(const Keyboard *keyboard, Painter *painter, float age_s);
void keyboard_draw_icon(Painter *painter, vec2s centre, Colour colour);
// Where the key with this label is on the present page; of no width if there is none.
Rect keyboard_find(const Keyboard *keyboard, const Painter *painter, const char *label);
