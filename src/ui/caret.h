// Places in UTF-8 text, as offsets in bytes. They fall between two characters, and never between a letter and
// the accents that are combined with it.
#pragma once

// Each stays put at its end of the text.
int caret_before(const char *text, int place);
int caret_after(const char *text, int place);
