/* The same games on a desktop, to compare with. */

#include <inttypes.h>
#include <stdio.h>

#include "board.h"

void board_print(const char *text) { fputs(text, stdout); }

void board_print_number(uint32_t number) { printf("%" PRIu32, number); }
