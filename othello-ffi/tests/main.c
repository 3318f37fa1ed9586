/* The tests of the C ABI. They write their files in the current folder. */

#include <stdio.h>

void test_promises(void);
void test_rules(void);
void test_matches(void);
void test_set_ups(void);
void test_search(void);
void test_coach(void);
void test_openings(void);
void test_records(void);
void test_bad_arguments(void);

int main(void) {
    test_promises();
    test_rules();
    test_matches();
    test_set_ups();
    test_search();
    test_coach();
    test_openings();
    test_records();
    test_bad_arguments();
    puts("The C tests pass.");
    return 0;
}
