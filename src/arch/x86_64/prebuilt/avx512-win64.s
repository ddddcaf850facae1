// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
// The avx512 stubs for the win64 ABI, as the generator emits them.
    endbr64
    lea rax, [rip+2000f]; mov qword ptr [rdi+0], rax
    lea rax, [rip+2099f]; mov qword ptr [rdi+8], rax
    lea rax, [rip+2100f]; mov qword ptr [rdi+16], rax
    lea rax, [rip+2199f]; mov qword ptr [rdi+24], rax
    lea rax, [rip+2200f]; mov qword ptr [rdi+32], rax
    lea rax, [rip+2299f]; mov qword ptr [rdi+40], rax
    lea rax, [rip+2300f]; mov qword ptr [rdi+48], rax
    lea rax, [rip+2399f]; mov qword ptr [rdi+56], rax
    lea rax, [rip+2400f]; mov qword ptr [rdi+64], rax
    lea rax, [rip+2499f]; mov qword ptr [rdi+72], rax
    lea rax, [rip+2500f]; mov qword ptr [rdi+80], rax
    lea rax, [rip+2599f]; mov qword ptr [rdi+88], rax
    lea rax, [rip+2600f]; mov qword ptr [rdi+96], rax
    lea rax, [rip+2699f]; mov qword ptr [rdi+104], rax
    lea rax, [rip+2700f]; mov qword ptr [rdi+112], rax
    lea rax, [rip+2799f]; mov qword ptr [rdi+120], rax
    lea rax, [rip+2800f]; mov qword ptr [rdi+128], rax
    lea rax, [rip+2899f]; mov qword ptr [rdi+136], rax
    lea rax, [rip+2900f]; mov qword ptr [rdi+144], rax
    lea rax, [rip+2999f]; mov qword ptr [rdi+152], rax
    lea rax, [rip+3000f]; mov qword ptr [rdi+160], rax
    lea rax, [rip+3099f]; mov qword ptr [rdi+168], rax
    lea rax, [rip+3100f]; mov qword ptr [rdi+176], rax
    lea rax, [rip+3199f]; mov qword ptr [rdi+184], rax
    lea rax, [rip+3200f]; mov qword ptr [rdi+192], rax
    lea rax, [rip+3299f]; mov qword ptr [rdi+200], rax
    lea rax, [rip+3300f]; mov qword ptr [rdi+208], rax
    lea rax, [rip+3399f]; mov qword ptr [rdi+216], rax
    lea rax, [rip+3400f]; mov qword ptr [rdi+224], rax
    lea rax, [rip+3499f]; mov qword ptr [rdi+232], rax
    lea rax, [rip+3500f]; mov qword ptr [rdi+240], rax
    lea rax, [rip+3599f]; mov qword ptr [rdi+248], rax
    ret
arraycopy_begin

.balign 64, 0xCC
arraycopy_stub avx512_jbyte_disjoint_arraycopy
2000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2001: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2008f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2003f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2003f // .unmasked
2002: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2003: // .unmasked
    cmp rdx, 16
    ja 2007f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2005f // .bytes_0_to_3
2004: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2005: // .bytes_0_to_3
    test edx, edx
    je 2006f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2006: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2007: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2008: // .longer
    cmp rdx, 512
    ja 2012f // .bytes_above_512
    cmp rdx, 256
    ja 2011f // .bytes_257_to_512
    cmp rdx, 128
    ja 2010f // .bytes_129_to_256
2009: // .bytes_65_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2010: // .bytes_129_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2011: // .bytes_257_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2012: // .bytes_above_512
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2016f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2017f // .huge
2013: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2014: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [r9]
    vmovdqu64 zmm17, zmmword ptr [r9+64]
    vmovdqu64 zmm18, zmmword ptr [r9+128]
    vmovdqu64 zmm19, zmmword ptr [r9+192]
    add r9, 256
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm17
    vmovdqu64 zmmword ptr [rcx+128], zmm18
    vmovdqu64 zmmword ptr [rcx+192], zmm19
    add rcx, 256
.balign 32, , 9
2015: // .loop_test
    cmp rcx, r8
    jb 2014b // .forward_turn
    sub rcx, rsi
2016: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8-192]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8-128]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm20
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm21
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2017: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2013b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2019f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2018f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2113f // jbyte_arraycopy.backward
    jmp 2013b // .cached
2018: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2016b // .forward_last_turn
2019: // .non_temporal
    sfence
.balign 32
2020: // .non_temporal_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm17
    vmovntdq zmmword ptr [rsi+rcx+128], zmm18
    vmovntdq zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 2020b // .non_temporal_turn
    sfence
    jmp 2016b // .forward_last_turn
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jbyte_arraycopy
2100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2101: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2108f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2103f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2103f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 2103f // .unmasked
2102: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2103: // .unmasked
    cmp rdx, 16
    ja 2107f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2105f // .bytes_0_to_3
2104: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2105: // .bytes_0_to_3
    test edx, edx
    je 2106f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
2106: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2107: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2108: // .longer
    cmp rdx, 512
    ja 2112f // .bytes_above_512
    cmp rdx, 256
    ja 2111f // .bytes_257_to_512
    cmp rdx, 128
    ja 2110f // .bytes_129_to_256
2109: // .bytes_65_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2110: // .bytes_129_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2111: // .bytes_257_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2112: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2012b // jbyte_disjoint_arraycopy.bytes_above_512
2113: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    mov r8d, 512
    cmp rcx, r8
    jbe 2116f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2114: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [r9-64]
    vmovdqu64 zmm17, zmmword ptr [r9-128]
    vmovdqu64 zmm18, zmmword ptr [r9-192]
    vmovdqu64 zmm19, zmmword ptr [r9-256]
    add r9, -256
    vmovdqu64 zmmword ptr [rcx-64], zmm16
    vmovdqu64 zmmword ptr [rcx-128], zmm17
    vmovdqu64 zmmword ptr [rcx-192], zmm18
    vmovdqu64 zmmword ptr [rcx-256], zmm19
    add rcx, -256
.balign 32, , 9
2115: // .loop_test
    cmp rcx, r8
    ja 2114b // .backward_turn
    sub rcx, rsi
2116: // .backward_last_turn
    lea r8, [rsi+64]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8+128]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8+64]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8]
    vmovdqu64 zmm23, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    vmovdqu64 zmmword ptr [rsi+r8+128], zmm20
    vmovdqu64 zmmword ptr [rsi+r8+64], zmm21
    vmovdqu64 zmmword ptr [rsi+r8], zmm22
    vmovdqu64 zmmword ptr [rsi], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_disjoint_arraycopy
2200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2201: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2208f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2203f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2203f // .unmasked
2202: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2203: // .unmasked
    cmp rdx, 32
    ja 2207f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2205f // .bytes_0_to_6
2204: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2205: // .bytes_0_to_6
    test edx, edx
    je 2206f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2206: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2207: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2208: // .longer
    cmp rdx, 512
    ja 2212f // .bytes_above_512
    cmp rdx, 256
    ja 2211f // .bytes_258_to_512
    cmp rdx, 128
    ja 2210f // .bytes_130_to_256
2209: // .bytes_66_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2210: // .bytes_130_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2211: // .bytes_258_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2212: // .bytes_above_512
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2216f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2217f // .huge
2213: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2214: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [r9]
    vmovdqu64 zmm17, zmmword ptr [r9+64]
    vmovdqu64 zmm18, zmmword ptr [r9+128]
    vmovdqu64 zmm19, zmmword ptr [r9+192]
    add r9, 256
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm17
    vmovdqu64 zmmword ptr [rcx+128], zmm18
    vmovdqu64 zmmword ptr [rcx+192], zmm19
    add rcx, 256
.balign 32, , 9
2215: // .loop_test
    cmp rcx, r8
    jb 2214b // .forward_turn
    sub rcx, rsi
2216: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8-192]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8-128]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm20
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm21
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2217: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2213b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2219f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2218f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2313f // jshort_arraycopy.backward
    jmp 2213b // .cached
2218: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2216b // .forward_last_turn
2219: // .non_temporal
    sfence
.balign 32
2220: // .non_temporal_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm17
    vmovntdq zmmword ptr [rsi+rcx+128], zmm18
    vmovntdq zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 2220b // .non_temporal_turn
    sfence
    jmp 2216b // .forward_last_turn
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_arraycopy
2300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2301: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2308f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2303f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2303f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 2303f // .unmasked
2302: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2303: // .unmasked
    cmp rdx, 32
    ja 2307f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2305f // .bytes_0_to_6
2304: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+r8-8]
    mov r11, qword ptr [rdi+rcx]
    mov rdi, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+r8-8], r10
    mov qword ptr [rsi+rcx], r11
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2305: // .bytes_0_to_6
    test edx, edx
    je 2306f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
2306: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2307: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2308: // .longer
    cmp rdx, 512
    ja 2312f // .bytes_above_512
    cmp rdx, 256
    ja 2311f // .bytes_258_to_512
    cmp rdx, 128
    ja 2310f // .bytes_130_to_256
2309: // .bytes_66_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2310: // .bytes_130_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2311: // .bytes_258_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2312: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2212b // jshort_disjoint_arraycopy.bytes_above_512
2313: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    mov r8d, 512
    cmp rcx, r8
    jbe 2316f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2314: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [r9-64]
    vmovdqu64 zmm17, zmmword ptr [r9-128]
    vmovdqu64 zmm18, zmmword ptr [r9-192]
    vmovdqu64 zmm19, zmmword ptr [r9-256]
    add r9, -256
    vmovdqu64 zmmword ptr [rcx-64], zmm16
    vmovdqu64 zmmword ptr [rcx-128], zmm17
    vmovdqu64 zmmword ptr [rcx-192], zmm18
    vmovdqu64 zmmword ptr [rcx-256], zmm19
    add rcx, -256
.balign 32, , 9
2315: // .loop_test
    cmp rcx, r8
    ja 2314b // .backward_turn
    sub rcx, rsi
2316: // .backward_last_turn
    lea r8, [rsi+64]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8+128]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8+64]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8]
    vmovdqu64 zmm23, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    vmovdqu64 zmmword ptr [rsi+r8+128], zmm20
    vmovdqu64 zmmword ptr [rsi+r8+64], zmm21
    vmovdqu64 zmmword ptr [rsi+r8], zmm22
    vmovdqu64 zmmword ptr [rsi], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_disjoint_arraycopy
2400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2401: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2407f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2403f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2403f // .unmasked
2402: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2403: // .unmasked
    cmp rdx, 12
    ja 2406f // .bytes_16_to_64
2404: // .bytes_0_to_12
    test edx, edx
    je 2405f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2405: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2406: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2407: // .longer
    cmp rdx, 512
    ja 2411f // .bytes_above_512
    cmp rdx, 256
    ja 2410f // .bytes_260_to_512
    cmp rdx, 128
    ja 2409f // .bytes_132_to_256
2408: // .bytes_68_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2409: // .bytes_132_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2410: // .bytes_260_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2411: // .bytes_above_512
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2415f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2416f // .huge
2412: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2413: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [r9]
    vmovdqu64 zmm17, zmmword ptr [r9+64]
    vmovdqu64 zmm18, zmmword ptr [r9+128]
    vmovdqu64 zmm19, zmmword ptr [r9+192]
    add r9, 256
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm17
    vmovdqu64 zmmword ptr [rcx+128], zmm18
    vmovdqu64 zmmword ptr [rcx+192], zmm19
    add rcx, 256
.balign 32, , 9
2414: // .loop_test
    cmp rcx, r8
    jb 2413b // .forward_turn
    sub rcx, rsi
2415: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8-192]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8-128]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm20
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm21
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2416: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2412b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2418f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2417f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2512f // jint_arraycopy.backward
    jmp 2412b // .cached
2417: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2415b // .forward_last_turn
2418: // .non_temporal
    sfence
.balign 32
2419: // .non_temporal_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm17
    vmovntdq zmmword ptr [rsi+rcx+128], zmm18
    vmovntdq zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 2419b // .non_temporal_turn
    sfence
    jmp 2415b // .forward_last_turn
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_arraycopy
2500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2501: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2507f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2503f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2503f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 2503f // .unmasked
2502: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2503: // .unmasked
    cmp rdx, 12
    ja 2506f // .bytes_16_to_64
2504: // .bytes_0_to_12
    test edx, edx
    je 2505f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
2505: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2506: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2507: // .longer
    cmp rdx, 512
    ja 2511f // .bytes_above_512
    cmp rdx, 256
    ja 2510f // .bytes_260_to_512
    cmp rdx, 128
    ja 2509f // .bytes_132_to_256
2508: // .bytes_68_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2509: // .bytes_132_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2510: // .bytes_260_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2511: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2411b // jint_disjoint_arraycopy.bytes_above_512
2512: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    mov r8d, 512
    cmp rcx, r8
    jbe 2515f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2513: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [r9-64]
    vmovdqu64 zmm17, zmmword ptr [r9-128]
    vmovdqu64 zmm18, zmmword ptr [r9-192]
    vmovdqu64 zmm19, zmmword ptr [r9-256]
    add r9, -256
    vmovdqu64 zmmword ptr [rcx-64], zmm16
    vmovdqu64 zmmword ptr [rcx-128], zmm17
    vmovdqu64 zmmword ptr [rcx-192], zmm18
    vmovdqu64 zmmword ptr [rcx-256], zmm19
    add rcx, -256
.balign 32, , 9
2514: // .loop_test
    cmp rcx, r8
    ja 2513b // .backward_turn
    sub rcx, rsi
2515: // .backward_last_turn
    lea r8, [rsi+64]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8+128]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8+64]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8]
    vmovdqu64 zmm23, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    vmovdqu64 zmmword ptr [rsi+r8+128], zmm20
    vmovdqu64 zmmword ptr [rsi+r8+64], zmm21
    vmovdqu64 zmmword ptr [rsi+r8], zmm22
    vmovdqu64 zmmword ptr [rsi], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_disjoint_arraycopy
2600:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2601: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2607f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2603f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2603f // .unmasked
2602: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2603: // .unmasked
    cmp rdx, 24
    ja 2606f // .bytes_32_to_64
2604: // .bytes_0_to_24
    test edx, edx
    je 2605f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2605: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2606: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2607: // .longer
    cmp rdx, 512
    ja 2611f // .bytes_above_512
    cmp rdx, 256
    ja 2610f // .bytes_264_to_512
    cmp rdx, 128
    ja 2609f // .bytes_136_to_256
2608: // .bytes_72_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2609: // .bytes_136_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2610: // .bytes_264_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2611: // .bytes_above_512
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2615f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2616f // .huge
2612: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2613: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [r9]
    vmovdqu64 zmm17, zmmword ptr [r9+64]
    vmovdqu64 zmm18, zmmword ptr [r9+128]
    vmovdqu64 zmm19, zmmword ptr [r9+192]
    add r9, 256
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm17
    vmovdqu64 zmmword ptr [rcx+128], zmm18
    vmovdqu64 zmmword ptr [rcx+192], zmm19
    add rcx, 256
.balign 32, , 9
2614: // .loop_test
    cmp rcx, r8
    jb 2613b // .forward_turn
    sub rcx, rsi
2615: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8-192]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8-128]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm20
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm21
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2616: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2612b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2618f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2617f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2712f // jlong_arraycopy.backward
    jmp 2612b // .cached
2617: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    lea rsi, [r9+rcx]
    mov rcx, r11
    rep movsq qword ptr [rdi], qword ptr [rsi]
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2615b // .forward_last_turn
2618: // .non_temporal
    sfence
.balign 32
2619: // .non_temporal_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm17
    vmovntdq zmmword ptr [rsi+rcx+128], zmm18
    vmovntdq zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 2619b // .non_temporal_turn
    sfence
    jmp 2615b // .forward_last_turn
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_arraycopy
2700:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2701: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2707f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2703f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2703f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 2703f // .unmasked
2702: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2703: // .unmasked
    cmp rdx, 24
    ja 2706f // .bytes_32_to_64
2704: // .bytes_0_to_24
    test edx, edx
    je 2705f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
2705: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2706: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2707: // .longer
    cmp rdx, 512
    ja 2711f // .bytes_above_512
    cmp rdx, 256
    ja 2710f // .bytes_264_to_512
    cmp rdx, 128
    ja 2709f // .bytes_136_to_256
2708: // .bytes_72_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2709: // .bytes_136_to_256
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2710: // .bytes_264_to_512
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+192]
    vmovdqu64 zmm20, zmmword ptr [rdi+rdx-256]
    vmovdqu64 zmm21, zmmword ptr [rdi+rdx-192]
    vmovdqu64 zmm22, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm23, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+128], zmm18
    vmovdqu64 zmmword ptr [rsi+192], zmm19
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm20
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm21
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm22
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2711: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2611b // jlong_disjoint_arraycopy.bytes_above_512
2712: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    mov r8d, 512
    cmp rcx, r8
    jbe 2715f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2713: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [r9-64]
    vmovdqu64 zmm17, zmmword ptr [r9-128]
    vmovdqu64 zmm18, zmmword ptr [r9-192]
    vmovdqu64 zmm19, zmmword ptr [r9-256]
    add r9, -256
    vmovdqu64 zmmword ptr [rcx-64], zmm16
    vmovdqu64 zmmword ptr [rcx-128], zmm17
    vmovdqu64 zmmword ptr [rcx-192], zmm18
    vmovdqu64 zmmword ptr [rcx-256], zmm19
    add rcx, -256
.balign 32, , 9
2714: // .loop_test
    cmp rcx, r8
    ja 2713b // .backward_turn
    sub rcx, rsi
2715: // .backward_last_turn
    lea r8, [rsi+64]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmm20, zmmword ptr [rdi+r8+128]
    vmovdqu64 zmm21, zmmword ptr [rdi+r8+64]
    vmovdqu64 zmm22, zmmword ptr [rdi+r8]
    vmovdqu64 zmm23, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    vmovdqu64 zmmword ptr [rsi+r8+128], zmm20
    vmovdqu64 zmmword ptr [rsi+r8+64], zmm21
    vmovdqu64 zmmword ptr [rsi+r8], zmm22
    vmovdqu64 zmmword ptr [rsi], zmm23
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jbyte_fill
2800:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 2808f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2803f // .unmasked
2802: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2803: // .unmasked
    cmp rdx, 16
    ja 2807f // .bytes_17_to_64
    cmp rdx, 3
    jbe 2805f // .bytes_0_to_3
2804: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2805: // .bytes_0_to_3
    test edx, edx
    je 2806f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
2806: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2807: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2808: // .longer
    cmp rdx, 512
    ja 2812f // .bytes_above_512
    cmp rdx, 256
    ja 2811f // .bytes_257_to_512
    cmp rdx, 128
    ja 2810f // .bytes_129_to_256
2809: // .bytes_65_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2810: // .bytes_129_to_256
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2811: // .bytes_257_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2812: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2816f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2817f // .huge
2813: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2814: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
2815: // .loop_test
    cmp rcx, r8
    jb 2814b // .forward_turn
    sub rcx, rsi
2816: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2817: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2819f // .non_temporal
2818: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2816b // .forward_last_turn
2819: // .non_temporal
    sfence
.balign 32
2820: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 2820b // .non_temporal_turn
    sfence
    jmp 2816b // .forward_last_turn
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_fill
2900:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2908f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 2903f // .unmasked
2902: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2903: // .unmasked
    cmp rdx, 32
    ja 2907f // .bytes_34_to_64
    cmp rdx, 6
    jbe 2905f // .bytes_0_to_6
2904: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8, rdx
    sub r8, rcx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2905: // .bytes_0_to_6
    test edx, edx
    je 2906f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
2906: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2907: // .bytes_34_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2908: // .longer
    cmp rdx, 512
    ja 2912f // .bytes_above_512
    cmp rdx, 256
    ja 2911f // .bytes_258_to_512
    cmp rdx, 128
    ja 2910f // .bytes_130_to_256
2909: // .bytes_66_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2910: // .bytes_130_to_256
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2911: // .bytes_258_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2912: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2916f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2917f // .huge
2913: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2914: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
2915: // .loop_test
    cmp rcx, r8
    jb 2914b // .forward_turn
    sub rcx, rsi
2916: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
2917: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2919f // .non_temporal
2918: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 2916b // .forward_last_turn
2919: // .non_temporal
    sfence
.balign 32
2920: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 2920b // .non_temporal_turn
    sfence
    jmp 2916b // .forward_last_turn
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_fill
3000:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 3007f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3003f // .unmasked
3002: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3003: // .unmasked
    cmp rdx, 12
    ja 3006f // .bytes_16_to_64
3004: // .bytes_0_to_12
    test edx, edx
    je 3005f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
3005: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3006: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3007: // .longer
    cmp rdx, 512
    ja 3011f // .bytes_above_512
    cmp rdx, 256
    ja 3010f // .bytes_260_to_512
    cmp rdx, 128
    ja 3009f // .bytes_132_to_256
3008: // .bytes_68_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3009: // .bytes_132_to_256
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3010: // .bytes_260_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3011: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 3015f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3016f // .huge
3012: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3013: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
3014: // .loop_test
    cmp rcx, r8
    jb 3013b // .forward_turn
    sub rcx, rsi
3015: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3016: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3018f // .non_temporal
3017: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3015b // .forward_last_turn
3018: // .non_temporal
    sfence
.balign 32
3019: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 3019b // .non_temporal_turn
    sfence
    jmp 3015b // .forward_last_turn
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_fill
3100:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 3107f // .longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3103f // .unmasked
3102: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3103: // .unmasked
    cmp rdx, 24
    ja 3106f // .bytes_32_to_64
3104: // .bytes_0_to_24
    test edx, edx
    je 3105f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
3105: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3106: // .bytes_32_to_64
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3107: // .longer
    cmp rdx, 512
    ja 3111f // .bytes_above_512
    cmp rdx, 256
    ja 3110f // .bytes_264_to_512
    cmp rdx, 128
    ja 3109f // .bytes_136_to_256
3108: // .bytes_72_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3109: // .bytes_136_to_256
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3110: // .bytes_264_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3111: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 3115f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3116f // .huge
3112: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3113: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
3114: // .loop_test
    cmp rcx, r8
    jb 3113b // .forward_turn
    sub rcx, rsi
3115: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -64
    sub r8, rsi
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-192], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-128], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3116: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3118f // .non_temporal
3117: // .rep
    lea r11, [r8+255]
    sub r11, rcx
    and r11, -256
    lea r8, [rcx+r11]
    mov r9, rdi
    mov r10, rsi
    lea rdi, [r10+rcx]
    shr r11, 3
    mov rcx, r11
    xchg r9, rax
    rep stosq qword ptr [rdi]
    xchg r9, rax
    mov rdi, r9
    mov rsi, r10
    mov rcx, r8
    jmp 3115b // .forward_last_turn
3118: // .non_temporal
    sfence
.balign 32
3119: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 3119b // .non_temporal_turn
    sfence
    jmp 3115b // .forward_last_turn
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_unsafe_arraycopy
3200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2108b // jbyte_arraycopy.longer
    mov r8d, edx
    or r8d, -8
    or r8d, edi
    or r8d, esi
    lea ecx, [rdx-1]
    test ecx, r8d
    je 3203f // .unmasked
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3203f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3203f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 3203f // .unmasked
3202: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3203: // .unmasked
    cmp rdx, 15
    ja 3212f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3206f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3208f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3210f // .bytes_4_to_7
3204: // .bytes_8_to_15
    mov r9, qword ptr [rdi]
    cmp rdx, 8
    je 3205f // .first_move
    mov r10, qword ptr [rdi+rdx-8]
    mov qword ptr [rsi+rdx-8], r10
3205: // .first_move
    mov qword ptr [rsi], r9
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3206: // .bytes_0_to_1
    test edx, edx
    je 3207f // .empty
    movzx r9d, byte ptr [rdi]
    mov byte ptr [rsi], r9b
3207: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3208: // .bytes_2_to_3
    movzx r9d, word ptr [rdi]
    cmp rdx, 2
    je 3209f // .first_move.2
    movzx r10d, word ptr [rdi+rdx-2]
    mov word ptr [rsi+rdx-2], r10w
3209: // .first_move.2
    mov word ptr [rsi], r9w
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3210: // .bytes_4_to_7
    mov r9d, dword ptr [rdi]
    cmp rdx, 4
    je 3211f // .first_move.3
    mov r10d, dword ptr [rdi+rdx-4]
    mov dword ptr [rsi+rdx-4], r10d
3211: // .first_move.3
    mov dword ptr [rsi], r9d
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3212: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_unsafe_setmemory
3300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 2808b // jbyte_fill.longer
    mov r8d, edx
    or r8d, -8
    or r8d, esi
    lea ecx, [rdx-1]
    test ecx, r8d
    je 3303f // .unmasked
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3303f // .unmasked
3302: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3303: // .unmasked
    cmp rdx, 15
    ja 3312f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3306f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3308f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3310f // .bytes_4_to_7
3304: // .bytes_8_to_15
    cmp rdx, 8
    je 3305f // .first_move
    mov qword ptr [rsi+rdx-8], rdi
3305: // .first_move
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3306: // .bytes_0_to_1
    test edx, edx
    je 3307f // .empty
    mov byte ptr [rsi], dil
3307: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3308: // .bytes_2_to_3
    cmp rdx, 2
    je 3309f // .first_move.2
    mov word ptr [rsi+rdx-2], di
3309: // .first_move.2
    mov word ptr [rsi], di
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3310: // .bytes_4_to_7
    cmp rdx, 4
    je 3311f // .first_move.3
    mov dword ptr [rsi+rdx-4], edi
3311: // .first_move.3
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3312: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_memmove
3400:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 2108b // jbyte_arraycopy.longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea r11, [rsp+128]
    cmove rdi, r11
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3403f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3403f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 3403f // .unmasked
3402: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3403: // .unmasked
    cmp rdx, 16
    ja 3407f // .bytes_17_to_64
    cmp rdx, 3
    jbe 3405f // .bytes_0_to_3
3404: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+r8-4]
    mov r11d, dword ptr [rdi+rcx]
    mov edi, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+r8-4], r10d
    mov dword ptr [rsi+rcx], r11d
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3405: // .bytes_0_to_3
    test edx, edx
    je 3406f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
3406: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3407: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmm0, xmmword ptr [rdi]
    vmovdqu xmm1, xmmword ptr [rdi+rcx]
    vmovdqu xmm2, xmmword ptr [rdi+r8-16]
    vmovdqu xmm3, xmmword ptr [rdi+rdx-16]
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm1
    vmovdqu xmmword ptr [rsi+r8-16], xmm2
    vmovdqu xmmword ptr [rsi+rdx-16], xmm3
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_memset
3500:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
.seh_savereg rdi, 8
.seh_savereg rsi, 16
.seh_endprologue
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 2808b // jbyte_fill.longer
    test edx, edx
    lea r11, [rsp-128]
    cmove rsi, r11
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, 63
    jb 3503f // .unmasked
3502: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3503: // .unmasked
    cmp rdx, 16
    ja 3507f // .bytes_17_to_64
    cmp rdx, 3
    jbe 3505f // .bytes_0_to_3
3504: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8, rdx
    sub r8, rcx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3505: // .bytes_0_to_3
    test edx, edx
    je 3506f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
3506: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
3507: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8, rdx
    sub r8, rcx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
