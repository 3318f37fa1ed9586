/* Checks the golden file: `golden FILE [KERNEL]`. With a kernel, it also checks that this is the one in use. */

#include <inttypes.h>

#include "check.h"

static bool agrees(const char *line) {
    char name[16], board[80], side[8], expected[256];
    uint64_t seed;
    if (sscanf(line, "%*s %15s %" SCNu64 " %64s %1s %4s", name, &seed, board, side, expected) == 5) {
        const othello_position position = position_of(strcat(board, side));
        othello_tier tier = OTHELLO_LEVEL(atoi(name));
        othello_move move, golden;
        if (strncmp(line, "tier ", 5) == 0) OK(othello_tier_parse(name, &tier));
        OK(othello_move_parse(expected, &golden));
        OK(othello_tier_choose(tier, &position, seed, &move));
        return move == golden;
    }
    othello_date date;
    othello_daily daily;
    othello_daily_result result;
    CHECK(sscanf(line, "daily %15s %7s %255s", name, side, expected) == 3);
    OK(othello_date_parse(name, &date));
    OK(othello_daily_get(&date, &daily));
    return strcmp(side, daily.color == OTHELLO_BLACK ? "black" : "white") == 0 &&
           othello_daily_verify(&date, expected, &result) == OTHELLO_OK;
}

int main(int argc, char **argv) {
    CHECK(argc > 1);
    CHECK(argc == 2 || strcmp(argv[2], othello_library_get_kernel()) == 0);
    FILE *file = fopen(argv[1], "r");
    CHECK(file != NULL);
    char line[512];
    int checked = 0;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (line[0] == '#' || line[0] == '\n') continue;
        check_at(agrees(line), line, argv[1], number);
        checked++;
    }
    fclose(file);
    CHECK(checked > 100);
    printf("%d golden lines agree on the %s kernel.\n", checked, othello_library_get_kernel());
    return 0;
}
