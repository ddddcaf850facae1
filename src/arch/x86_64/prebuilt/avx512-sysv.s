// Stubs: jbyte_disjoint_arraycopy jbyte_arraycopy jshort_disjoint_arraycopy jshort_arraycopy jint_disjoint_arraycopy jint_arraycopy jlong_disjoint_arraycopy jlong_arraycopy jbyte_fill jshort_fill jint_fill jlong_fill unsafe_arraycopy unsafe_setmemory memmove memset.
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
    cmp rdx, 512
    ja 2011f // .bytes_above_512
    cmp rdx, 256
    ja 2010f // .bytes_257_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2010: // .bytes_257_to_512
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
    ret
.balign 64, 0xCC
2011: // .bytes_above_512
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
    jge 2015f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2016f // .huge
2012: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2013: // .forward_turn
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
2014: // .loop_test
    cmp rcx, r8
    jb 2013b // .forward_turn
    sub rcx, rsi
2015: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2016: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2012b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2018f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2017f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2112f // jbyte_arraycopy.backward
    jmp 2012b // .cached
2017: // .rep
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
    jmp 2015b // .forward_last_turn
2018: // .non_temporal
    sfence
.balign 32
2019: // .non_temporal_turn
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
    jl 2019b // .non_temporal_turn
    sfence
    jmp 2015b // .forward_last_turn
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
    cmp rdx, 512
    ja 2111f // .bytes_above_512
    cmp rdx, 256
    ja 2110f // .bytes_257_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2110: // .bytes_257_to_512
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
    ret
.balign 64, 0xCC
2111: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2011b // jbyte_disjoint_arraycopy.bytes_above_512
2112: // .backward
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
    jbe 2115f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2113: // .backward_turn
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
2114: // .loop_test
    cmp rcx, r8
    ja 2113b // .backward_turn
    sub rcx, rsi
2115: // .backward_last_turn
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
    cmp rdx, 512
    ja 2211f // .bytes_above_512
    cmp rdx, 256
    ja 2210f // .bytes_258_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2210: // .bytes_258_to_512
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
    ret
.balign 64, 0xCC
2211: // .bytes_above_512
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
    jge 2215f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2216f // .huge
2212: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2213: // .forward_turn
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
2214: // .loop_test
    cmp rcx, r8
    jb 2213b // .forward_turn
    sub rcx, rsi
2215: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2216: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2212b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2218f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2217f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2312f // jshort_arraycopy.backward
    jmp 2212b // .cached
2217: // .rep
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
    jmp 2215b // .forward_last_turn
2218: // .non_temporal
    sfence
.balign 32
2219: // .non_temporal_turn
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
    jl 2219b // .non_temporal_turn
    sfence
    jmp 2215b // .forward_last_turn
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
    cmp rdx, 512
    ja 2311f // .bytes_above_512
    cmp rdx, 256
    ja 2310f // .bytes_258_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2310: // .bytes_258_to_512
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
    ret
.balign 64, 0xCC
2311: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2211b // jshort_disjoint_arraycopy.bytes_above_512
2312: // .backward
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
    jbe 2315f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2313: // .backward_turn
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
2314: // .loop_test
    cmp rcx, r8
    ja 2313b // .backward_turn
    sub rcx, rsi
2315: // .backward_last_turn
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
    cmp rdx, 512
    ja 2410f // .bytes_above_512
    cmp rdx, 256
    ja 2409f // .bytes_260_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2409: // .bytes_260_to_512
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
    ret
.balign 64, 0xCC
2410: // .bytes_above_512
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
    jge 2414f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2415f // .huge
2411: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2412: // .forward_turn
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
2413: // .loop_test
    cmp rcx, r8
    jb 2412b // .forward_turn
    sub rcx, rsi
2414: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2415: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2411b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2417f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2416f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2511f // jint_arraycopy.backward
    jmp 2411b // .cached
2416: // .rep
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
    jmp 2414b // .forward_last_turn
2417: // .non_temporal
    sfence
.balign 32
2418: // .non_temporal_turn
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
    jl 2418b // .non_temporal_turn
    sfence
    jmp 2414b // .forward_last_turn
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
    cmp rdx, 512
    ja 2510f // .bytes_above_512
    cmp rdx, 256
    ja 2509f // .bytes_260_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2509: // .bytes_260_to_512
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
    ret
.balign 64, 0xCC
2510: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2410b // jint_disjoint_arraycopy.bytes_above_512
2511: // .backward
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
    jbe 2514f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2512: // .backward_turn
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
2513: // .loop_test
    cmp rcx, r8
    ja 2512b // .backward_turn
    sub rcx, rsi
2514: // .backward_last_turn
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
    cmp rdx, 512
    ja 2610f // .bytes_above_512
    cmp rdx, 256
    ja 2609f // .bytes_264_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2609: // .bytes_264_to_512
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
    ret
.balign 64, 0xCC
2610: // .bytes_above_512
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
    jge 2614f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+16]
    jae 2615f // .huge
2611: // .cached
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2612: // .forward_turn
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
2613: // .loop_test
    cmp rcx, r8
    jb 2612b // .forward_turn
    sub rcx, rsi
2614: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2615: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 2611b // .cached
    cmp rdx, qword ptr [rip+{thresholds}+8]
    jae 2617f // .non_temporal
    cmp rdx, qword ptr [rip+{thresholds}+0]
    jae 2616f // .rep
    lea r9d, [rsi-1]
    sub r9d, edi
    and r9d, 4095
    cmp r9, qword ptr [rip+{thresholds}+48]
    jb 2711f // jlong_arraycopy.backward
    jmp 2611b // .cached
2616: // .rep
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
    jmp 2614b // .forward_last_turn
2617: // .non_temporal
    sfence
.balign 32
2618: // .non_temporal_turn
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
    jl 2618b // .non_temporal_turn
    sfence
    jmp 2614b // .forward_last_turn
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
    cmp rdx, 512
    ja 2710f // .bytes_above_512
    cmp rdx, 256
    ja 2709f // .bytes_264_to_512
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
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rdx-128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
2709: // .bytes_264_to_512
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
    ret
.balign 64, 0xCC
2710: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 2610b // jlong_disjoint_arraycopy.bytes_above_512
2711: // .backward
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
    jbe 2714f // .backward_last_turn
    lea r9, [rdi+rcx]
    add rcx, rsi
    add r8, rsi
.balign 32
2712: // .backward_turn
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
2713: // .loop_test
    cmp rcx, r8
    ja 2712b // .backward_turn
    sub rcx, rsi
2714: // .backward_last_turn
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
    cmp rdx, 512
    ja 2811f // .bytes_above_512
    cmp rdx, 256
    ja 2810f // .bytes_257_to_512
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
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
2810: // .bytes_257_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
2811: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2815f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2816f // .huge
2812: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2813: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
2814: // .loop_test
    cmp rcx, r8
    jb 2813b // .forward_turn
    sub rcx, rsi
2815: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2816: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2818f // .non_temporal
2817: // .rep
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
    jmp 2815b // .forward_last_turn
2818: // .non_temporal
    sfence
.balign 32
2819: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 2819b // .non_temporal_turn
    sfence
    jmp 2815b // .forward_last_turn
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
    cmp rdx, 512
    ja 2911f // .bytes_above_512
    cmp rdx, 256
    ja 2910f // .bytes_258_to_512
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
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
2910: // .bytes_258_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
2911: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 2915f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 2916f // .huge
2912: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
2913: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
2914: // .loop_test
    cmp rcx, r8
    jb 2913b // .forward_turn
    sub rcx, rsi
2915: // .forward_last_turn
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
    ret
.balign 64, 0xCC
2916: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 2918f // .non_temporal
2917: // .rep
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
    jmp 2915b // .forward_last_turn
2918: // .non_temporal
    sfence
.balign 32
2919: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 2919b // .non_temporal_turn
    sfence
    jmp 2915b // .forward_last_turn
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
    cmp rdx, 512
    ja 3010f // .bytes_above_512
    cmp rdx, 256
    ja 3009f // .bytes_260_to_512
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
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
3009: // .bytes_260_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
3010: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 3014f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3015f // .huge
3011: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3012: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
3013: // .loop_test
    cmp rcx, r8
    jb 3012b // .forward_turn
    sub rcx, rsi
3014: // .forward_last_turn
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
    ret
.balign 64, 0xCC
3015: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3017f // .non_temporal
3016: // .rep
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
    jmp 3014b // .forward_last_turn
3017: // .non_temporal
    sfence
.balign 32
3018: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 3018b // .non_temporal_turn
    sfence
    jmp 3014b // .forward_last_turn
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
    cmp rdx, 512
    ja 3110f // .bytes_above_512
    cmp rdx, 256
    ja 3109f // .bytes_264_to_512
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
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
3109: // .bytes_264_to_512
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+64], zmm16
    vmovdqu64 zmmword ptr [rsi+128], zmm16
    vmovdqu64 zmmword ptr [rsi+192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-256], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-192], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-128], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
3110: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 3114f // .forward_last_turn
    cmp rdx, qword ptr [rip+{thresholds}+40]
    jae 3115f // .huge
3111: // .cached
    add rcx, rsi
    add r8, rsi
.balign 32
3112: // .forward_turn
    vmovdqu64 zmmword ptr [rcx], zmm16
    vmovdqu64 zmmword ptr [rcx+64], zmm16
    vmovdqu64 zmmword ptr [rcx+128], zmm16
    vmovdqu64 zmmword ptr [rcx+192], zmm16
    add rcx, 256
.balign 32, , 9
3113: // .loop_test
    cmp rcx, r8
    jb 3112b // .forward_turn
    sub rcx, rsi
3114: // .forward_last_turn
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
    ret
.balign 64, 0xCC
3115: // .huge
    cmp rdx, qword ptr [rip+{thresholds}+32]
    jae 3117f // .non_temporal
3116: // .rep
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
    jmp 3114b // .forward_last_turn
3117: // .non_temporal
    sfence
.balign 32
3118: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 3118b // .non_temporal_turn
    sfence
    jmp 3114b // .forward_last_turn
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
