// A city's buildings, each from its own seed and its district.
#pragma once

#include "art/city/building_site.h"

// Adds all that stands within a built block's plot.
void buildings_raise(Site *site, const Block *block);
