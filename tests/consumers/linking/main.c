int copy_with_both(void);

int main(void) { return copy_with_both(); }
