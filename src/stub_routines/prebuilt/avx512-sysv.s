// The avx512 stubs for the sysv ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 207f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 203f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 203f // .unmasked
202: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
203: // .unmasked
    cmp rdx, 32
    ja 206f // .bytes_33_to_64
    cmp rdx, 3
    jbe 205f // .bytes_0_to_3
204: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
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
205: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
206: // .bytes_33_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm18, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
207: // .longer
    cmp rdx, 512
    ja 210f // .bytes_above_512
    cmp rdx, 256
    ja 209f // .bytes_257_to_512
208: // .bytes_65_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
209: // .bytes_257_to_512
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
210: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 218f // .aliased
211: // .forward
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
    jge 214f // .forward_last_turn
    cmp rdx, 16777216
    jae 215f // .huge
212: // .cached
.balign 32
213: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 213b // .forward_turn
214: // .forward_last_turn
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
215: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 212b // .cached
216: // .non_temporal
    sfence
.balign 32
217: // .non_temporal_turn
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
    jl 217b // .non_temporal_turn
    sfence
    jmp 214b // .forward_last_turn
218: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 211b // .forward
    cmp rdx, 16777216
    jb 230f // jbyte_arraycopy.backward
    jmp 211b // .forward

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
219:
    endbr64
220: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 226f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 222f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 222f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 222f // .unmasked
221: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
222: // .unmasked
    cmp rdx, 32
    ja 225f // .bytes_33_to_64
    cmp rdx, 3
    jbe 224f // .bytes_0_to_3
223: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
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
224: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
225: // .bytes_33_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm18, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
226: // .longer
    cmp rdx, 512
    ja 229f // .bytes_above_512
    cmp rdx, 256
    ja 228f // .bytes_257_to_512
227: // .bytes_65_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
228: // .bytes_257_to_512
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
229: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 210b // jbyte_disjoint_arraycopy.bytes_above_512
230: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 232f // .backward_last_turn
.balign 32
231: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    sub rcx, 256
    cmp rcx, 512
    ja 231b // .backward_turn
232: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
233:
    endbr64
234: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 240f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 236f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 236f // .unmasked
235: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
236: // .unmasked
    cmp rdx, 32
    ja 239f // .bytes_34_to_64
    cmp rdx, 6
    jbe 238f // .bytes_0_to_6
237: // .bytes_8_to_32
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
238: // .bytes_0_to_6
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
239: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm18, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
240: // .longer
    cmp rdx, 512
    ja 243f // .bytes_above_512
    cmp rdx, 256
    ja 242f // .bytes_258_to_512
241: // .bytes_66_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
242: // .bytes_258_to_512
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
243: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 251f // .aliased
244: // .forward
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
    jge 247f // .forward_last_turn
    cmp rdx, 16777216
    jae 248f // .huge
245: // .cached
.balign 32
246: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 246b // .forward_turn
247: // .forward_last_turn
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
248: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 245b // .cached
249: // .non_temporal
    sfence
.balign 32
250: // .non_temporal_turn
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
    jl 250b // .non_temporal_turn
    sfence
    jmp 247b // .forward_last_turn
251: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 244b // .forward
    cmp rdx, 16777216
    jb 263f // jshort_arraycopy.backward
    jmp 244b // .forward

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
252:
    endbr64
253: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 259f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 255f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 255f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 255f // .unmasked
254: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
255: // .unmasked
    cmp rdx, 32
    ja 258f // .bytes_34_to_64
    cmp rdx, 6
    jbe 257f // .bytes_0_to_6
256: // .bytes_8_to_32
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
257: // .bytes_0_to_6
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
258: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm18, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret
.balign 64, 0xCC
259: // .longer
    cmp rdx, 512
    ja 262f // .bytes_above_512
    cmp rdx, 256
    ja 261f // .bytes_258_to_512
260: // .bytes_66_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
261: // .bytes_258_to_512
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
262: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 243b // jshort_disjoint_arraycopy.bytes_above_512
263: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 265f // .backward_last_turn
.balign 32
264: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    sub rcx, 256
    cmp rcx, 512
    ja 264b // .backward_turn
265: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
266:
    endbr64
267: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 272f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 269f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 269f // .unmasked
268: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
269: // .unmasked
    cmp rdx, 12
    ja 271f // .bytes_16_to_64
270: // .bytes_0_to_12
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
271: // .bytes_16_to_64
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
272: // .longer
    cmp rdx, 512
    ja 275f // .bytes_above_512
    cmp rdx, 256
    ja 274f // .bytes_260_to_512
273: // .bytes_68_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
274: // .bytes_260_to_512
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
275: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 283f // .aliased
276: // .forward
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
    jge 279f // .forward_last_turn
    cmp rdx, 16777216
    jae 280f // .huge
277: // .cached
.balign 32
278: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 278b // .forward_turn
279: // .forward_last_turn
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
280: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 277b // .cached
281: // .non_temporal
    sfence
.balign 32
282: // .non_temporal_turn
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
    jl 282b // .non_temporal_turn
    sfence
    jmp 279b // .forward_last_turn
283: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 276b // .forward
    cmp rdx, 16777216
    jb 294f // jint_arraycopy.backward
    jmp 276b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
284:
    endbr64
285: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 290f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 287f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 287f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 287f // .unmasked
286: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
287: // .unmasked
    cmp rdx, 12
    ja 289f // .bytes_16_to_64
288: // .bytes_0_to_12
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
289: // .bytes_16_to_64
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
290: // .longer
    cmp rdx, 512
    ja 293f // .bytes_above_512
    cmp rdx, 256
    ja 292f // .bytes_260_to_512
291: // .bytes_68_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
292: // .bytes_260_to_512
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
293: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 275b // jint_disjoint_arraycopy.bytes_above_512
294: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 296f // .backward_last_turn
.balign 32
295: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    sub rcx, 256
    cmp rcx, 512
    ja 295b // .backward_turn
296: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
297:
    endbr64
298: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 303f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 300f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 300f // .unmasked
299: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
300: // .unmasked
    cmp rdx, 24
    ja 302f // .bytes_32_to_64
301: // .bytes_0_to_24
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
302: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    ret
.balign 64, 0xCC
303: // .longer
    cmp rdx, 512
    ja 306f // .bytes_above_512
    cmp rdx, 256
    ja 305f // .bytes_264_to_512
304: // .bytes_72_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
305: // .bytes_264_to_512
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
306: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 314f // .aliased
307: // .forward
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
    jge 310f // .forward_last_turn
    cmp rdx, 16777216
    jae 311f // .huge
308: // .cached
.balign 32
309: // .forward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx+64]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx+128]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx+192]
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm19
    add rcx, 256
    cmp rcx, r8
    jl 309b // .forward_turn
310: // .forward_last_turn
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
311: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 308b // .cached
312: // .non_temporal
    sfence
.balign 32
313: // .non_temporal_turn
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
    jl 313b // .non_temporal_turn
    sfence
    jmp 310b // .forward_last_turn
314: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 307b // .forward
    cmp rdx, 16777216
    jb 325f // jlong_arraycopy.backward
    jmp 307b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
315:
    endbr64
316: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 321f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 318f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 318f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 318f // .unmasked
317: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
318: // .unmasked
    cmp rdx, 24
    ja 320f // .bytes_32_to_64
319: // .bytes_0_to_24
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
320: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    ret
.balign 64, 0xCC
321: // .longer
    cmp rdx, 512
    ja 324f // .bytes_above_512
    cmp rdx, 256
    ja 323f // .bytes_264_to_512
322: // .bytes_72_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmm16, zmmword ptr [rdi]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx]
    vmovdqu64 zmm18, zmmword ptr [rdi+r8-64]
    vmovdqu64 zmm19, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm17
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm18
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm19
    ret
.balign 64, 0xCC
323: // .bytes_264_to_512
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
324: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 306b // jlong_disjoint_arraycopy.bytes_above_512
325: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 327f // .backward_last_turn
.balign 32
326: // .backward_turn
    vmovdqu64 zmm16, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-128]
    vmovdqu64 zmm18, zmmword ptr [rdi+rcx-192]
    vmovdqu64 zmm19, zmmword ptr [rdi+rcx-256]
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-128], zmm17
    vmovdqu64 zmmword ptr [rsi+rcx-192], zmm18
    vmovdqu64 zmmword ptr [rsi+rcx-256], zmm19
    sub rcx, 256
    cmp rcx, 512
    ja 326b // .backward_turn
327: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
328:
    endbr64
329: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 335f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 331f // .unmasked
330: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
331: // .unmasked
    cmp rdx, 32
    ja 334f // .bytes_33_to_64
    cmp rdx, 3
    jbe 333f // .bytes_0_to_3
332: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
333: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
334: // .bytes_33_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
335: // .longer
    cmp rdx, 512
    ja 338f // .bytes_above_512
    cmp rdx, 256
    ja 337f // .bytes_257_to_512
336: // .bytes_65_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
337: // .bytes_257_to_512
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
338: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 341f // .forward_last_turn
    cmp rdx, 33554432
    jae 342f // .huge
339: // .cached
.balign 32
340: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 340b // .forward_turn
341: // .forward_last_turn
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
342: // .huge
343: // .non_temporal
    sfence
.balign 32
344: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 344b // .non_temporal_turn
    sfence
    jmp 341b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
345:
    endbr64
346: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 352f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 348f // .unmasked
347: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
348: // .unmasked
    cmp rdx, 32
    ja 351f // .bytes_34_to_64
    cmp rdx, 6
    jbe 350f // .bytes_0_to_6
349: // .bytes_8_to_32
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
350: // .bytes_0_to_6
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
    ret
.balign 64, 0xCC
351: // .bytes_34_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
352: // .longer
    cmp rdx, 512
    ja 355f // .bytes_above_512
    cmp rdx, 256
    ja 354f // .bytes_258_to_512
353: // .bytes_66_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
354: // .bytes_258_to_512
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
355: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 358f // .forward_last_turn
    cmp rdx, 33554432
    jae 359f // .huge
356: // .cached
.balign 32
357: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 357b // .forward_turn
358: // .forward_last_turn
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
359: // .huge
360: // .non_temporal
    sfence
.balign 32
361: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 361b // .non_temporal_turn
    sfence
    jmp 358b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
362:
    endbr64
363: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 368f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 365f // .unmasked
364: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
365: // .unmasked
    cmp rdx, 32
    ja 367f // .bytes_36_to_64
366: // .bytes_0_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    test edx, edx
    cmove rcx, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
367: // .bytes_36_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
368: // .longer
    cmp rdx, 512
    ja 371f // .bytes_above_512
    cmp rdx, 256
    ja 370f // .bytes_260_to_512
369: // .bytes_68_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
370: // .bytes_260_to_512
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
371: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 374f // .forward_last_turn
    cmp rdx, 33554432
    jae 375f // .huge
372: // .cached
.balign 32
373: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 373b // .forward_turn
374: // .forward_last_turn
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
375: // .huge
376: // .non_temporal
    sfence
.balign 32
377: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 377b // .non_temporal_turn
    sfence
    jmp 374b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
378:
    endbr64
379: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 384f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 381f // .unmasked
380: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
381: // .unmasked
    cmp rdx, 24
    ja 383f // .bytes_32_to_64
382: // .bytes_0_to_24
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    ret
.balign 64, 0xCC
383: // .bytes_32_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret
.balign 64, 0xCC
384: // .longer
    cmp rdx, 512
    ja 387f // .bytes_above_512
    cmp rdx, 256
    ja 386f // .bytes_264_to_512
385: // .bytes_72_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    ret
.balign 64, 0xCC
386: // .bytes_264_to_512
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
387: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 390f // .forward_last_turn
    cmp rdx, 33554432
    jae 391f // .huge
388: // .cached
.balign 32
389: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 389b // .forward_turn
390: // .forward_last_turn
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
391: // .huge
392: // .non_temporal
    sfence
.balign 32
393: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 393b // .non_temporal_turn
    sfence
    jmp 390b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
394:
    endbr64
395: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 226b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 397f // .bytes_16_to_64
396: // .bytes_0_to_15
    lea rcx, [rsp-112]
    mov r8, rdi
    test dl, 8
    cmove r8, rcx
    mov r9, qword ptr [r8]
    mov r8d, edx
    and r8d, -8
    add r8, rdi
    test dl, 4
    cmove r8, rcx
    mov r10d, dword ptr [r8]
    mov r8d, edx
    and r8d, -4
    add r8, rdi
    test dl, 2
    cmove r8, rcx
    movzx r11d, word ptr [r8]
    lea r8, [rdi+rdx-1]
    test dl, 1
    cmove r8, rcx
    movzx edi, byte ptr [r8]
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], r9
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], r10d
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], r11w
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
397: // .bytes_16_to_64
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
.globl {unsafe_setmemory}
{unsafe_setmemory}:
398:
    endbr64
399: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 335b // jbyte_fill.longer
    cmp rdx, 15
    ja 401f // .bytes_16_to_64
400: // .bytes_0_to_15
    lea rcx, [rsp-56]
    mov r8, rsi
    test dl, 8
    cmove r8, rcx
    mov qword ptr [r8], rdi
    mov r8d, edx
    and r8d, -8
    add r8, rsi
    test dl, 4
    cmove r8, rcx
    mov dword ptr [r8], edi
    mov r8d, edx
    and r8d, -4
    add r8, rsi
    test dl, 2
    cmove r8, rcx
    mov word ptr [r8], di
    lea r8, [rsi+rdx-1]
    test dl, 1
    cmove r8, rcx
    mov byte ptr [r8], dil
    ret
.balign 64, 0xCC
401: // .bytes_16_to_64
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
.globl {memmove}
{memmove}:
402:
    endbr64
403: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 226b // jbyte_arraycopy.longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 405f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 405f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 405f // .unmasked
404: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
405: // .unmasked
    cmp rdx, 32
    ja 408f // .bytes_33_to_64
    cmp rdx, 3
    jbe 407f // .bytes_0_to_3
406: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    cmovae rcx, r11
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi]
    mov dword ptr [rcx+rdx-4], r9d
    mov dword ptr [rcx], r10d
    lea r11, [rsp-112]
    cmovb rdi, r11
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
407: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    lea r11, [rsp-112]
    cmovb rdi, r11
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
408: // .bytes_33_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rcx]
    vmovdqu64 ymm18, ymmword ptr [rdi+r8-32]
    vmovdqu64 ymm19, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm17
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm18
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm19
    ret

.balign 64, 0xCC
.globl {memset}
{memset}:
409:
    endbr64
410: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 335b // jbyte_fill.longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 412f // .unmasked
411: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vpbroadcastq zmm16, rdi
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    ret
.balign 64, 0xCC
412: // .unmasked
    cmp rdx, 32
    ja 415f // .bytes_33_to_64
    cmp rdx, 3
    jbe 414f // .bytes_0_to_3
413: // .bytes_4_to_32
    cmp rdx, 8
    lea r11, [rsp-56]
    mov rcx, rsi
    cmovb rsi, r11
    mov dword ptr [rcx+rdx-4], edi
    mov dword ptr [rcx], edi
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
414: // .bytes_0_to_3
    cmp rdx, 1
    lea r11, [rsp-56]
    cmovb rsi, r11
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
    ret
.balign 64, 0xCC
415: // .bytes_33_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8, rdx
    sub r8, rcx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    ret

.globl {end}
{end}:
    int3
