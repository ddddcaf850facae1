// The avx512 stubs for the sysv ABI, as the generator emits them.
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
2001: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2007f // .longer
    cmp rdx, 32
    ja 2003f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2003f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2003f // .unmasked
2002: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2003: // .unmasked
    cmp rdx, 16
    ja 2006f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2005: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
2006: // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2007: // .longer
    cmp rdx, 256
    ja 2010f // .bytes_above_256
    cmp rdx, 128
    ja 2009f // .bytes_129_to_256
2008: // .bytes_65_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2009: // .bytes_129_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2010: // .bytes_above_256
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2014f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2015f // .huge
2011: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2012: // .forward_turn
    vmovdqu64 ymm16, ymmword ptr [r9]
    vmovdqu64 ymm17, ymmword ptr [r9+32]
    vmovdqu64 ymm18, ymmword ptr [r9+64]
    vmovdqu64 ymm19, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm17
    vmovdqu64 ymmword ptr [rcx+64], ymm18
    vmovdqu64 ymmword ptr [rcx+96], ymm19
    add rcx, 128
.balign 32, , 9
2013: // .loop_test
    cmp rcx, r8
    jb 2012b // .forward_turn
    sub rcx, rsi
2014: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8-96]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8-64]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm19
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm20
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm21
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2015: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2011b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2017f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2016f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2111f // jbyte_arraycopy.backward
    jmp 2011b // .cached
2016: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2014b // .forward_last_turn
2017: // .non_temporal
    sfence
.balign 32
2018: // .non_temporal_turn
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm17
    vmovntdq ymmword ptr [rsi+rcx+64], ymm18
    vmovntdq ymmword ptr [rsi+rcx+96], ymm19
    add rcx, 128
    cmp rcx, r8
    jl 2018b // .non_temporal_turn
    sfence
    jmp 2014b // .forward_last_turn
9: 2099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jbyte_arraycopy
2100:
    endbr64
2101: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2107f // .longer
    cmp rdx, 32
    ja 2103f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2103f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2103f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 2103f // .unmasked
2102: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2103: // .unmasked
    cmp rdx, 16
    ja 2106f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2105: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
2106: // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2107: // .longer
    cmp rdx, 256
    ja 2110f // .bytes_above_256
    cmp rdx, 128
    ja 2109f // .bytes_129_to_256
2108: // .bytes_65_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2109: // .bytes_129_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2110: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2010b // jbyte_disjoint_arraycopy.bytes_above_256
2111: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm17
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2114f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2112: // .backward_turn
    vmovdqu64 ymm16, ymmword ptr [r9-32]
    vmovdqu64 ymm17, ymmword ptr [r9-64]
    vmovdqu64 ymm18, ymmword ptr [r9-96]
    vmovdqu64 ymm19, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu64 ymmword ptr [rcx-32], ymm16
    vmovdqu64 ymmword ptr [rcx-64], ymm17
    vmovdqu64 ymmword ptr [rcx-96], ymm18
    vmovdqu64 ymmword ptr [rcx-128], ymm19
    add rcx, -128
.balign 32, , 9
2113: // .loop_test
    cmp rcx, r8
    ja 2112b // .backward_turn
    sub rcx, rsi
2114: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-64]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx-96]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx-128]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8+64]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8+32]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8]
    vmovdqu64 ymm23, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-64], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx-96], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx-128], ymm19
    vmovdqu64 ymmword ptr [rsi+r8+64], ymm20
    vmovdqu64 ymmword ptr [rsi+r8+32], ymm21
    vmovdqu64 ymmword ptr [rsi+r8], ymm22
    vmovdqu64 ymmword ptr [rsi], ymm23
    ret
9: 2199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_disjoint_arraycopy
2200:
    endbr64
2201: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2207f // .longer
    cmp rdx, 32
    ja 2203f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2203f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2203f // .unmasked
2202: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu16 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu16 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2203: // .unmasked
    cmp rdx, 32
    ja 2206f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2205: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
2206: // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2207: // .longer
    cmp rdx, 256
    ja 2210f // .bytes_above_256
    cmp rdx, 128
    ja 2209f // .bytes_130_to_256
2208: // .bytes_66_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2209: // .bytes_130_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2210: // .bytes_above_256
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2214f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2215f // .huge
2211: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2212: // .forward_turn
    vmovdqu64 ymm16, ymmword ptr [r9]
    vmovdqu64 ymm17, ymmword ptr [r9+32]
    vmovdqu64 ymm18, ymmword ptr [r9+64]
    vmovdqu64 ymm19, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm17
    vmovdqu64 ymmword ptr [rcx+64], ymm18
    vmovdqu64 ymmword ptr [rcx+96], ymm19
    add rcx, 128
.balign 32, , 9
2213: // .loop_test
    cmp rcx, r8
    jb 2212b // .forward_turn
    sub rcx, rsi
2214: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8-96]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8-64]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm19
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm20
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm21
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2215: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2211b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2217f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2216f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2311f // jshort_arraycopy.backward
    jmp 2211b // .cached
2216: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2214b // .forward_last_turn
2217: // .non_temporal
    sfence
.balign 32
2218: // .non_temporal_turn
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm17
    vmovntdq ymmword ptr [rsi+rcx+64], ymm18
    vmovntdq ymmword ptr [rsi+rcx+96], ymm19
    add rcx, 128
    cmp rcx, r8
    jl 2218b // .non_temporal_turn
    sfence
    jmp 2214b // .forward_last_turn
9: 2299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_arraycopy
2300:
    endbr64
2301: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2307f // .longer
    cmp rdx, 32
    ja 2303f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2303f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2303f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 2303f // .unmasked
2302: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu16 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu16 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2303: // .unmasked
    cmp rdx, 32
    ja 2306f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2305: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
    ret
.balign 64, 0xCC
2306: // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2307: // .longer
    cmp rdx, 256
    ja 2310f // .bytes_above_256
    cmp rdx, 128
    ja 2309f // .bytes_130_to_256
2308: // .bytes_66_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2309: // .bytes_130_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2310: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2210b // jshort_disjoint_arraycopy.bytes_above_256
2311: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm17
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2314f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2312: // .backward_turn
    vmovdqu64 ymm16, ymmword ptr [r9-32]
    vmovdqu64 ymm17, ymmword ptr [r9-64]
    vmovdqu64 ymm18, ymmword ptr [r9-96]
    vmovdqu64 ymm19, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu64 ymmword ptr [rcx-32], ymm16
    vmovdqu64 ymmword ptr [rcx-64], ymm17
    vmovdqu64 ymmword ptr [rcx-96], ymm18
    vmovdqu64 ymmword ptr [rcx-128], ymm19
    add rcx, -128
.balign 32, , 9
2313: // .loop_test
    cmp rcx, r8
    ja 2312b // .backward_turn
    sub rcx, rsi
2314: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-64]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx-96]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx-128]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8+64]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8+32]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8]
    vmovdqu64 ymm23, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-64], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx-96], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx-128], ymm19
    vmovdqu64 ymmword ptr [rsi+r8+64], ymm20
    vmovdqu64 ymmword ptr [rsi+r8+32], ymm21
    vmovdqu64 ymmword ptr [rsi+r8], ymm22
    vmovdqu64 ymmword ptr [rsi], ymm23
    ret
9: 2399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_disjoint_arraycopy
2400:
    endbr64
2401: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2406f // .longer
    cmp rdx, 32
    ja 2403f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2403f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2403f // .unmasked
2402: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu32 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu32 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2403: // .unmasked
    cmp rdx, 12
    ja 2405f // .bytes_16_to_64
2404: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
2405: // .bytes_16_to_64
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
    ret
.balign 64, 0xCC
2406: // .longer
    cmp rdx, 256
    ja 2409f // .bytes_above_256
    cmp rdx, 128
    ja 2408f // .bytes_132_to_256
2407: // .bytes_68_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2408: // .bytes_132_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2409: // .bytes_above_256
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2413f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2414f // .huge
2410: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2411: // .forward_turn
    vmovdqu64 ymm16, ymmword ptr [r9]
    vmovdqu64 ymm17, ymmword ptr [r9+32]
    vmovdqu64 ymm18, ymmword ptr [r9+64]
    vmovdqu64 ymm19, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm17
    vmovdqu64 ymmword ptr [rcx+64], ymm18
    vmovdqu64 ymmword ptr [rcx+96], ymm19
    add rcx, 128
.balign 32, , 9
2412: // .loop_test
    cmp rcx, r8
    jb 2411b // .forward_turn
    sub rcx, rsi
2413: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8-96]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8-64]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm19
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm20
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm21
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2414: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2410b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2416f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2415f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2510f // jint_arraycopy.backward
    jmp 2410b // .cached
2415: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2413b // .forward_last_turn
2416: // .non_temporal
    sfence
.balign 32
2417: // .non_temporal_turn
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm17
    vmovntdq ymmword ptr [rsi+rcx+64], ymm18
    vmovntdq ymmword ptr [rsi+rcx+96], ymm19
    add rcx, 128
    cmp rcx, r8
    jl 2417b // .non_temporal_turn
    sfence
    jmp 2413b // .forward_last_turn
9: 2499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_arraycopy
2500:
    endbr64
2501: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 2506f // .longer
    cmp rdx, 32
    ja 2503f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2503f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2503f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 2503f // .unmasked
2502: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu32 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu32 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2503: // .unmasked
    cmp rdx, 12
    ja 2505f // .bytes_16_to_64
2504: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
    ret
.balign 64, 0xCC
2505: // .bytes_16_to_64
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
    ret
.balign 64, 0xCC
2506: // .longer
    cmp rdx, 256
    ja 2509f // .bytes_above_256
    cmp rdx, 128
    ja 2508f // .bytes_132_to_256
2507: // .bytes_68_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2508: // .bytes_132_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2509: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2409b // jint_disjoint_arraycopy.bytes_above_256
2510: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm17
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2513f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2511: // .backward_turn
    vmovdqu64 ymm16, ymmword ptr [r9-32]
    vmovdqu64 ymm17, ymmword ptr [r9-64]
    vmovdqu64 ymm18, ymmword ptr [r9-96]
    vmovdqu64 ymm19, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu64 ymmword ptr [rcx-32], ymm16
    vmovdqu64 ymmword ptr [rcx-64], ymm17
    vmovdqu64 ymmword ptr [rcx-96], ymm18
    vmovdqu64 ymmword ptr [rcx-128], ymm19
    add rcx, -128
.balign 32, , 9
2512: // .loop_test
    cmp rcx, r8
    ja 2511b // .backward_turn
    sub rcx, rsi
2513: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-64]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx-96]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx-128]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8+64]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8+32]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8]
    vmovdqu64 ymm23, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-64], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx-96], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx-128], ymm19
    vmovdqu64 ymmword ptr [rsi+r8+64], ymm20
    vmovdqu64 ymmword ptr [rsi+r8+32], ymm21
    vmovdqu64 ymmword ptr [rsi+r8], ymm22
    vmovdqu64 ymmword ptr [rsi], ymm23
    ret
9: 2599:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_disjoint_arraycopy
2600:
    endbr64
2601: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2606f // .longer
    cmp rdx, 32
    ja 2603f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2603f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2603f // .unmasked
2602: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu64 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2603: // .unmasked
    cmp rdx, 24
    ja 2605f // .bytes_32_to_64
2604: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
2605: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    ret
.balign 64, 0xCC
2606: // .longer
    cmp rdx, 256
    ja 2609f // .bytes_above_256
    cmp rdx, 128
    ja 2608f // .bytes_136_to_256
2607: // .bytes_72_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2608: // .bytes_136_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2609: // .bytes_above_256
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2613f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2614f // .huge
2610: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2611: // .forward_turn
    vmovdqu64 ymm16, ymmword ptr [r9]
    vmovdqu64 ymm17, ymmword ptr [r9+32]
    vmovdqu64 ymm18, ymmword ptr [r9+64]
    vmovdqu64 ymm19, ymmword ptr [r9+96]
    add r9, 128
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm17
    vmovdqu64 ymmword ptr [rcx+64], ymm18
    vmovdqu64 ymmword ptr [rcx+96], ymm19
    add rcx, 128
.balign 32, , 9
2612: // .loop_test
    cmp rcx, r8
    jb 2611b // .forward_turn
    sub rcx, rsi
2613: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8-96]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8-64]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm19
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm20
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm21
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2614: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2610b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2616f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2615f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2710f // jlong_arraycopy.backward
    jmp 2610b // .cached
2615: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2613b // .forward_last_turn
2616: // .non_temporal
    sfence
.balign 32
2617: // .non_temporal_turn
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx+96]
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm17
    vmovntdq ymmword ptr [rsi+rcx+64], ymm18
    vmovntdq ymmword ptr [rsi+rcx+96], ymm19
    add rcx, 128
    cmp rcx, r8
    jl 2617b // .non_temporal_turn
    sfence
    jmp 2613b // .forward_last_turn
9: 2699:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_arraycopy
2700:
    endbr64
2701: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 2706f // .longer
    cmp rdx, 32
    ja 2703f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2703f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2703f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 2703f // .unmasked
2702: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu64 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2703: // .unmasked
    cmp rdx, 24
    ja 2705f // .bytes_32_to_64
2704: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
    ret
.balign 64, 0xCC
2705: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    ret
.balign 64, 0xCC
2706: // .longer
    cmp rdx, 256
    ja 2709f // .bytes_above_256
    cmp rdx, 128
    ja 2708f // .bytes_136_to_256
2707: // .bytes_72_to_128
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
2708: // .bytes_136_to_256
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+32]
    vmovdqu64 ymm18, ymmword ptr [rdi+64]
    vmovdqu64 ymm19, ymmword ptr [rdi+96]
    vmovdqu64 ymm20, ymmword ptr [rdi+rdx-128]
    vmovdqu64 ymm21, ymmword ptr [rdi+rdx-96]
    vmovdqu64 ymm22, ymmword ptr [rdi+rdx-64]
    vmovdqu64 ymm23, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm17
    vmovdqu64 ymmword ptr [rsi+64], ymm18
    vmovdqu64 ymmword ptr [rsi+96], ymm19
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm20
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm21
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm22
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm23
    ret
.balign 64, 0xCC
2709: // .bytes_above_256
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2609b // jlong_disjoint_arraycopy.bytes_above_256
2710: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm17
    sub rcx, 32
    mov r8d, 256
    cmp rcx, r8
    jbe 2713f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2711: // .backward_turn
    vmovdqu64 ymm16, ymmword ptr [r9-32]
    vmovdqu64 ymm17, ymmword ptr [r9-64]
    vmovdqu64 ymm18, ymmword ptr [r9-96]
    vmovdqu64 ymm19, ymmword ptr [r9-128]
    add r9, -128
    vmovdqu64 ymmword ptr [rcx-32], ymm16
    vmovdqu64 ymmword ptr [rcx-64], ymm17
    vmovdqu64 ymmword ptr [rcx-96], ymm18
    vmovdqu64 ymmword ptr [rcx-128], ymm19
    add rcx, -128
.balign 32, , 9
2712: // .loop_test
    cmp rcx, r8
    ja 2711b // .backward_turn
    sub rcx, rsi
2713: // .backward_last_turn
    lea r8, [rsi+32]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymm16, ymmword ptr [rdi+rcx-32]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx-64]
    vmovdqu64 ymm18, ymmword ptr [rdi+rcx-96]
    vmovdqu64 ymm19, ymmword ptr [rdi+rcx-128]
    vmovdqu64 ymm20, ymmword ptr [rdi+r8+64]
    vmovdqu64 ymm21, ymmword ptr [rdi+r8+32]
    vmovdqu64 ymm22, ymmword ptr [rdi+r8]
    vmovdqu64 ymm23, ymmword ptr [rdi]
    vmovdqu64 ymmword ptr [rsi+rcx-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx-64], ymm17
    vmovdqu64 ymmword ptr [rsi+rcx-96], ymm18
    vmovdqu64 ymmword ptr [rsi+rcx-128], ymm19
    vmovdqu64 ymmword ptr [rsi+r8+64], ymm20
    vmovdqu64 ymmword ptr [rsi+r8+32], ymm21
    vmovdqu64 ymmword ptr [rsi+r8], ymm22
    vmovdqu64 ymmword ptr [rsi], ymm23
    ret
9: 2799:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jbyte_fill
2800:
    endbr64
2801: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 2807f // .longer
    cmp rdx, 32
    ja 2803f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2803f // .unmasked
2802: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2803: // .unmasked
    cmp rdx, 16
    ja 2806f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2805: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
2806: // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
2807: // .longer
    cmp rdx, 256
    ja 2810f // .bytes_above_256
    cmp rdx, 128
    ja 2809f // .bytes_129_to_256
2808: // .bytes_65_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2809: // .bytes_129_to_256
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+64], ymm16
    vmovdqu64 ymmword ptr [rsi+96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2810: // .bytes_above_256
    vpbroadcastq ymm16, rdi
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2814f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2815f // .huge
2811: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2812: // .forward_turn
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm16
    vmovdqu64 ymmword ptr [rcx+64], ymm16
    vmovdqu64 ymmword ptr [rcx+96], ymm16
    add rcx, 128
.balign 32, , 9
2813: // .loop_test
    cmp rcx, r8
    jb 2812b // .forward_turn
    sub rcx, rsi
2814: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2815: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2817f // .non_temporal
2816: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2814b // .forward_last_turn
2817: // .non_temporal
    sfence
.balign 32
2818: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm16
    vmovntdq ymmword ptr [rsi+rcx+64], ymm16
    vmovntdq ymmword ptr [rsi+rcx+96], ymm16
    add rcx, 128
    cmp rcx, r8
    jl 2818b // .non_temporal_turn
    sfence
    jmp 2814b // .forward_last_turn
9: 2899:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jshort_fill
2900:
    endbr64
2901: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 2907f // .longer
    cmp rdx, 32
    ja 2903f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 2903f // .unmasked
2902: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu16 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
2903: // .unmasked
    cmp rdx, 32
    ja 2906f // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2905: // .bytes_0_to_6
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
2906: // .bytes_34_to_64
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
    ret
.balign 64, 0xCC
2907: // .longer
    cmp rdx, 256
    ja 2910f // .bytes_above_256
    cmp rdx, 128
    ja 2909f // .bytes_130_to_256
2908: // .bytes_66_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2909: // .bytes_130_to_256
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+64], ymm16
    vmovdqu64 ymmword ptr [rsi+96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2910: // .bytes_above_256
    vpbroadcastq ymm16, rdi
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 2914f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2915f // .huge
2911: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2912: // .forward_turn
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm16
    vmovdqu64 ymmword ptr [rcx+64], ymm16
    vmovdqu64 ymmword ptr [rcx+96], ymm16
    add rcx, 128
.balign 32, , 9
2913: // .loop_test
    cmp rcx, r8
    jb 2912b // .forward_turn
    sub rcx, rsi
2914: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
2915: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2917f // .non_temporal
2916: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 2914b // .forward_last_turn
2917: // .non_temporal
    sfence
.balign 32
2918: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm16
    vmovntdq ymmword ptr [rsi+rcx+64], ymm16
    vmovntdq ymmword ptr [rsi+rcx+96], ymm16
    add rcx, 128
    cmp rcx, r8
    jl 2918b // .non_temporal_turn
    sfence
    jmp 2914b // .forward_last_turn
9: 2999:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jint_fill
3000:
    endbr64
3001: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 3006f // .longer
    cmp rdx, 32
    ja 3003f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3003f // .unmasked
3002: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu32 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3003: // .unmasked
    cmp rdx, 12
    ja 3005f // .bytes_16_to_64
3004: // .bytes_0_to_12
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    ret
.balign 64, 0xCC
3005: // .bytes_16_to_64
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
    ret
.balign 64, 0xCC
3006: // .longer
    cmp rdx, 256
    ja 3009f // .bytes_above_256
    cmp rdx, 128
    ja 3008f // .bytes_132_to_256
3007: // .bytes_68_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3008: // .bytes_132_to_256
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+64], ymm16
    vmovdqu64 ymmword ptr [rsi+96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3009: // .bytes_above_256
    vpbroadcastq ymm16, rdi
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 3013f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3014f // .huge
3010: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3011: // .forward_turn
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm16
    vmovdqu64 ymmword ptr [rcx+64], ymm16
    vmovdqu64 ymmword ptr [rcx+96], ymm16
    add rcx, 128
.balign 32, , 9
3012: // .loop_test
    cmp rcx, r8
    jb 3011b // .forward_turn
    sub rcx, rsi
3013: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3014: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3016f // .non_temporal
3015: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 3013b // .forward_last_turn
3016: // .non_temporal
    sfence
.balign 32
3017: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm16
    vmovntdq ymmword ptr [rsi+rcx+64], ymm16
    vmovntdq ymmword ptr [rsi+rcx+96], ymm16
    add rcx, 128
    cmp rcx, r8
    jl 3017b // .non_temporal_turn
    sfence
    jmp 3013b // .forward_last_turn
9: 3099:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_jlong_fill
3100:
    endbr64
3101: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 3106f // .longer
    cmp rdx, 32
    ja 3103f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3103f // .unmasked
3102: // .masked_0_to_32
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3103: // .unmasked
    cmp rdx, 24
    ja 3105f // .bytes_32_to_64
3104: // .bytes_0_to_24
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
3105: // .bytes_32_to_64
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3106: // .longer
    cmp rdx, 256
    ja 3109f // .bytes_above_256
    cmp rdx, 128
    ja 3108f // .bytes_136_to_256
3107: // .bytes_72_to_128
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3108: // .bytes_136_to_256
    vpbroadcastq ymm16, rdi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+32], ymm16
    vmovdqu64 ymmword ptr [rsi+64], ymm16
    vmovdqu64 ymmword ptr [rsi+96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-128], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-96], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-64], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3109: // .bytes_above_256
    vpbroadcastq ymm16, rdi
    lea rcx, [rsi+32]
    and rcx, -32
    sub rcx, rsi
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    add rcx, 32
    lea r8, [rdx-256]
    cmp rcx, r8
    jge 3113f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3114f // .huge
3110: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3111: // .forward_turn
    vmovdqu64 ymmword ptr [rcx], ymm16
    vmovdqu64 ymmword ptr [rcx+32], ymm16
    vmovdqu64 ymmword ptr [rcx+64], ymm16
    vmovdqu64 ymmword ptr [rcx+96], ymm16
    add rcx, 128
.balign 32, , 9
3112: // .loop_test
    cmp rcx, r8
    jb 3111b // .forward_turn
    sub rcx, rsi
3113: // .forward_last_turn
    lea r8, [rsi+rdx-1]
    and r8, -32
    sub r8, rsi
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+32], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+64], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx+96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-96], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-64], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
3114: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3116f // .non_temporal
3115: // .rep
    lea r11, [r8+127]
    sub r11, rcx
    and r11, -128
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
    jmp 3113b // .forward_last_turn
3116: // .non_temporal
    sfence
.balign 32
3117: // .non_temporal_turn
    vmovntdq ymmword ptr [rsi+rcx], ymm16
    vmovntdq ymmword ptr [rsi+rcx+32], ymm16
    vmovntdq ymmword ptr [rsi+rcx+64], ymm16
    vmovntdq ymmword ptr [rsi+rcx+96], ymm16
    add rcx, 128
    cmp rcx, r8
    jl 3117b // .non_temporal_turn
    sfence
    jmp 3113b // .forward_last_turn
9: 3199:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_unsafe_arraycopy
3200:
    endbr64
3201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 2107b // jbyte_arraycopy.longer
    cmp rdx, 32
    ja 3203f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3203f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3203f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 3203f // .unmasked
3202: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3203: // .unmasked
    cmp rdx, 15
    ja 3211f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3206f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3207f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3209f // .bytes_4_to_7
3204: // .bytes_8_to_15
    mov r9, qword ptr [rdi]
    cmp rdx, 8
    je 3205f // .first_move
    mov r10, qword ptr [rdi+rdx-8]
    mov qword ptr [rsi+rdx-8], r10
3205: // .first_move
    mov qword ptr [rsi], r9
    ret
.balign 64, 0xCC
3206: // .bytes_0_to_1
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    movzx r9d, byte ptr [rdi]
    mov byte ptr [rsi], r9b
    ret
.balign 64, 0xCC
3207: // .bytes_2_to_3
    movzx r9d, word ptr [rdi]
    cmp rdx, 2
    je 3208f // .first_move.2
    movzx r10d, word ptr [rdi+rdx-2]
    mov word ptr [rsi+rdx-2], r10w
3208: // .first_move.2
    mov word ptr [rsi], r9w
    ret
.balign 64, 0xCC
3209: // .bytes_4_to_7
    mov r9d, dword ptr [rdi]
    cmp rdx, 4
    je 3210f // .first_move.3
    mov r10d, dword ptr [rdi+rdx-4]
    mov dword ptr [rsi+rdx-4], r10d
3210: // .first_move.3
    mov dword ptr [rsi], r9d
    ret
.balign 64, 0xCC
3211: // .bytes_16_to_64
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
    ret
9: 3299:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_unsafe_setmemory
3300:
    endbr64
3301: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 2807b // jbyte_fill.longer
    cmp rdx, 32
    ja 3303f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3303f // .unmasked
3302: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3303: // .unmasked
    cmp rdx, 15
    ja 3311f // .bytes_16_to_64
    cmp rdx, 1
    jbe 3306f // .bytes_0_to_1
    cmp rdx, 3
    jbe 3307f // .bytes_2_to_3
    cmp rdx, 7
    jbe 3309f // .bytes_4_to_7
3304: // .bytes_8_to_15
    cmp rdx, 8
    je 3305f // .first_move
    mov qword ptr [rsi+rdx-8], rdi
3305: // .first_move
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
3306: // .bytes_0_to_1
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
3307: // .bytes_2_to_3
    cmp rdx, 2
    je 3308f // .first_move.2
    mov word ptr [rsi+rdx-2], di
3308: // .first_move.2
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
3309: // .bytes_4_to_7
    cmp rdx, 4
    je 3310f // .first_move.3
    mov dword ptr [rsi+rdx-4], edi
3310: // .first_move.3
    mov dword ptr [rsi], edi
    ret
.balign 64, 0xCC
3311: // .bytes_16_to_64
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
    ret
9: 3399:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_memmove
3400:
    endbr64
3401: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 2107b // jbyte_arraycopy.longer
    cmp rdx, 32
    ja 3403f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rdi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3403f // .unmasked
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3403f // .unmasked
    lea rcx, [rsi+31]
    sub rcx, rdi
    cmp rcx, 62
    jbe 3403f // .unmasked
3402: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    prefetcht0 byte ptr [rdi]
    vmovdqu8 ymm16{{k1}}{{z}}, ymmword ptr [rdi]
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3403: // .unmasked
    cmp rdx, 16
    ja 3406f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
3405: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    lea r11, [rsp-112]
    cmove rdi, r11
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
    ret
.balign 64, 0xCC
3406: // .bytes_17_to_64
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
    ret
9: 3499:
arraycopy_end_stub

.balign 64, 0xCC
arraycopy_stub avx512_memset
3500:
    endbr64
3501: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 2807b // jbyte_fill.longer
    cmp rdx, 32
    ja 3503f // .unmasked
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 31
    movzx r8d, r8b
    lea ecx, [rsi+31]
    and ecx, 4095
    cmp ecx, r8d
    jb 3503f // .unmasked
3502: // .masked_0_to_32
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq ymm16, rdi
    vmovdqu8 ymmword ptr [rsi]{{k1}}, ymm16
    ret
.balign 64, 0xCC
3503: // .unmasked
    cmp rdx, 16
    ja 3506f // .bytes_17_to_64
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
    ret
.balign 64, 0xCC
3505: // .bytes_0_to_3
    test edx, edx
    lea r11, [rsp-56]
    cmove rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
3506: // .bytes_17_to_64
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
    ret
9: 3599:
arraycopy_end_stub

arraycopy_end
.purgem arraycopy_begin
.purgem arraycopy_stub
.purgem arraycopy_end_stub
.purgem arraycopy_end
