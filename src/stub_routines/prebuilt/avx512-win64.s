// The avx512 stubs for the win64 ABI, as the generator emits them.

.balign 64, 0xCC
.globl {jbyte_disjoint_arraycopy}
{jbyte_disjoint_arraycopy}:
200:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
201: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 208f // .longer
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
203: // .unmasked
    cmp rdx, 16
    ja 207f // .bytes_17_to_64
    cmp rdx, 3
    jbe 205f // .bytes_0_to_3
204: // .bytes_4_to_16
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
205: // .bytes_0_to_3
    test edx, edx
    je 206f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
206: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
207: // .bytes_17_to_64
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
208: // .longer
    cmp rdx, 512
    ja 211f // .bytes_above_512
    cmp rdx, 256
    ja 210f // .bytes_257_to_512
209: // .bytes_65_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
210: // .bytes_257_to_512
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
211: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 219f // .aliased
212: // .forward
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
    jge 215f // .forward_last_turn
    cmp rdx, 16777216
    jae 216f // .huge
213: // .cached
.balign 32
214: // .forward_turn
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
    jl 214b // .forward_turn
215: // .forward_last_turn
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
216: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 213b // .cached
217: // .non_temporal
    sfence
.balign 32
218: // .non_temporal_turn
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
    jl 218b // .non_temporal_turn
    sfence
    jmp 215b // .forward_last_turn
219: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 212b // .forward
    cmp rdx, 16777216
    jb 232f // jbyte_arraycopy.backward
    jmp 212b // .forward

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
220:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
221: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 228f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 223f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 223f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 223f // .unmasked
222: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
223: // .unmasked
    cmp rdx, 16
    ja 227f // .bytes_17_to_64
    cmp rdx, 3
    jbe 225f // .bytes_0_to_3
224: // .bytes_4_to_16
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
225: // .bytes_0_to_3
    test edx, edx
    je 226f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
226: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
227: // .bytes_17_to_64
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
228: // .longer
    cmp rdx, 512
    ja 231f // .bytes_above_512
    cmp rdx, 256
    ja 230f // .bytes_257_to_512
229: // .bytes_65_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
230: // .bytes_257_to_512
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
231: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 211b // jbyte_disjoint_arraycopy.bytes_above_512
232: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 234f // .backward_last_turn
.balign 32
233: // .backward_turn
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
    ja 233b // .backward_turn
234: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jshort_disjoint_arraycopy}
{jshort_disjoint_arraycopy}:
235:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
236: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 243f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 238f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 238f // .unmasked
237: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
238: // .unmasked
    cmp rdx, 32
    ja 242f // .bytes_34_to_64
    cmp rdx, 6
    jbe 240f // .bytes_0_to_6
239: // .bytes_8_to_32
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
240: // .bytes_0_to_6
    test edx, edx
    je 241f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
241: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
242: // .bytes_34_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
243: // .longer
    cmp rdx, 512
    ja 246f // .bytes_above_512
    cmp rdx, 256
    ja 245f // .bytes_258_to_512
244: // .bytes_66_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
245: // .bytes_258_to_512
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
246: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 254f // .aliased
247: // .forward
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
    jge 250f // .forward_last_turn
    cmp rdx, 16777216
    jae 251f // .huge
248: // .cached
.balign 32
249: // .forward_turn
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
    jl 249b // .forward_turn
250: // .forward_last_turn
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
251: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 248b // .cached
252: // .non_temporal
    sfence
.balign 32
253: // .non_temporal_turn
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
    jl 253b // .non_temporal_turn
    sfence
    jmp 250b // .forward_last_turn
254: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 247b // .forward
    cmp rdx, 16777216
    jb 267f // jshort_arraycopy.backward
    jmp 247b // .forward

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
255:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
256: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 263f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 258f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 258f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 258f // .unmasked
257: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 1
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu16 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu16 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
258: // .unmasked
    cmp rdx, 32
    ja 262f // .bytes_34_to_64
    cmp rdx, 6
    jbe 260f // .bytes_0_to_6
259: // .bytes_8_to_32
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
260: // .bytes_0_to_6
    test edx, edx
    je 261f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
261: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
262: // .bytes_34_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
263: // .longer
    cmp rdx, 512
    ja 266f // .bytes_above_512
    cmp rdx, 256
    ja 265f // .bytes_258_to_512
264: // .bytes_66_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
265: // .bytes_258_to_512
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
266: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 246b // jshort_disjoint_arraycopy.bytes_above_512
267: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 269f // .backward_last_turn
.balign 32
268: // .backward_turn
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
    ja 268b // .backward_turn
269: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jint_disjoint_arraycopy}
{jint_disjoint_arraycopy}:
270:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
271: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 277f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 273f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 273f // .unmasked
272: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
273: // .unmasked
    cmp rdx, 12
    ja 276f // .bytes_16_to_64
274: // .bytes_0_to_12
    test edx, edx
    je 275f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
275: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
276: // .bytes_16_to_64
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
277: // .longer
    cmp rdx, 512
    ja 280f // .bytes_above_512
    cmp rdx, 256
    ja 279f // .bytes_260_to_512
278: // .bytes_68_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
279: // .bytes_260_to_512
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
280: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 288f // .aliased
281: // .forward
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
    jge 284f // .forward_last_turn
    cmp rdx, 16777216
    jae 285f // .huge
282: // .cached
.balign 32
283: // .forward_turn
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
    jl 283b // .forward_turn
284: // .forward_last_turn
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
285: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 282b // .cached
286: // .non_temporal
    sfence
.balign 32
287: // .non_temporal_turn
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
    jl 287b // .non_temporal_turn
    sfence
    jmp 284b // .forward_last_turn
288: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 281b // .forward
    cmp rdx, 16777216
    jb 300f // jint_arraycopy.backward
    jmp 281b // .forward

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
289:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
290: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 296f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 292f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 292f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 292f // .unmasked
291: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 2
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu32 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu32 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
292: // .unmasked
    cmp rdx, 12
    ja 295f // .bytes_16_to_64
293: // .bytes_0_to_12
    test edx, edx
    je 294f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
294: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
295: // .bytes_16_to_64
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
296: // .longer
    cmp rdx, 512
    ja 299f // .bytes_above_512
    cmp rdx, 256
    ja 298f // .bytes_260_to_512
297: // .bytes_68_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
298: // .bytes_260_to_512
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
299: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 280b // jint_disjoint_arraycopy.bytes_above_512
300: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 302f // .backward_last_turn
.balign 32
301: // .backward_turn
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
    ja 301b // .backward_turn
302: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jlong_disjoint_arraycopy}
{jlong_disjoint_arraycopy}:
303:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
304: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 310f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 306f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 306f // .unmasked
305: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
306: // .unmasked
    cmp rdx, 24
    ja 309f // .bytes_32_to_64
307: // .bytes_0_to_24
    test edx, edx
    je 308f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
308: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
309: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
310: // .longer
    cmp rdx, 512
    ja 313f // .bytes_above_512
    cmp rdx, 256
    ja 312f // .bytes_264_to_512
311: // .bytes_72_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
312: // .bytes_264_to_512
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
313: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jb 321f // .aliased
314: // .forward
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
    jge 317f // .forward_last_turn
    cmp rdx, 16777216
    jae 318f // .huge
315: // .cached
.balign 32
316: // .forward_turn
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
    jl 316b // .forward_turn
317: // .forward_last_turn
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
318: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 315b // .cached
319: // .non_temporal
    sfence
.balign 32
320: // .non_temporal_turn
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
    jl 320b // .non_temporal_turn
    sfence
    jmp 317b // .forward_last_turn
321: // .aliased
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 314b // .forward
    cmp rdx, 16777216
    jb 333f // jlong_arraycopy.backward
    jmp 314b // .forward

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
322:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
323: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 329f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 325f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 325f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 325f // .unmasked
324: // .masked_0_to_64
    mov ecx, edx
    shr ecx, 3
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu64 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu64 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
325: // .unmasked
    cmp rdx, 24
    ja 328f // .bytes_32_to_64
326: // .bytes_0_to_24
    test edx, edx
    je 327f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
327: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
328: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
329: // .longer
    cmp rdx, 512
    ja 332f // .bytes_above_512
    cmp rdx, 256
    ja 331f // .bytes_264_to_512
330: // .bytes_72_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
331: // .bytes_264_to_512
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
332: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 313b // jlong_disjoint_arraycopy.bytes_above_512
333: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 335f // .backward_last_turn
.balign 32
334: // .backward_turn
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
    ja 334b // .backward_turn
335: // .backward_last_turn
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

.balign 64, 0xCC
.globl {jbyte_fill}
{jbyte_fill}:
336:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
337: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 344f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 339f // .unmasked
338: // .masked_0_to_64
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
339: // .unmasked
    cmp rdx, 16
    ja 343f // .bytes_17_to_64
    cmp rdx, 3
    jbe 341f // .bytes_0_to_3
340: // .bytes_4_to_16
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
341: // .bytes_0_to_3
    test edx, edx
    je 342f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
342: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
343: // .bytes_17_to_64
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
344: // .longer
    cmp rdx, 512
    ja 347f // .bytes_above_512
    cmp rdx, 256
    ja 346f // .bytes_257_to_512
345: // .bytes_65_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
346: // .bytes_257_to_512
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
347: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 350f // .forward_last_turn
    cmp rdx, 33554432
    jae 351f // .huge
348: // .cached
.balign 32
349: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 349b // .forward_turn
350: // .forward_last_turn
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
351: // .huge
352: // .non_temporal
    sfence
.balign 32
353: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 353b // .non_temporal_turn
    sfence
    jmp 350b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
354:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
355: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 362f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 357f // .unmasked
356: // .masked_0_to_64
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
357: // .unmasked
    cmp rdx, 32
    ja 361f // .bytes_34_to_64
    cmp rdx, 6
    jbe 359f // .bytes_0_to_6
358: // .bytes_8_to_32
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
359: // .bytes_0_to_6
    test edx, edx
    je 360f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
360: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
361: // .bytes_34_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
362: // .longer
    cmp rdx, 512
    ja 365f // .bytes_above_512
    cmp rdx, 256
    ja 364f // .bytes_258_to_512
363: // .bytes_66_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
364: // .bytes_258_to_512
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
365: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 368f // .forward_last_turn
    cmp rdx, 33554432
    jae 369f // .huge
366: // .cached
.balign 32
367: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 367b // .forward_turn
368: // .forward_last_turn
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
369: // .huge
370: // .non_temporal
    sfence
.balign 32
371: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 371b // .non_temporal_turn
    sfence
    jmp 368b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
372:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
373: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 379f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 375f // .unmasked
374: // .masked_0_to_64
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
375: // .unmasked
    cmp rdx, 12
    ja 378f // .bytes_16_to_64
376: // .bytes_0_to_12
    test edx, edx
    je 377f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
377: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
378: // .bytes_16_to_64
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
379: // .longer
    cmp rdx, 512
    ja 382f // .bytes_above_512
    cmp rdx, 256
    ja 381f // .bytes_260_to_512
380: // .bytes_68_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
381: // .bytes_260_to_512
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
382: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 385f // .forward_last_turn
    cmp rdx, 33554432
    jae 386f // .huge
383: // .cached
.balign 32
384: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 384b // .forward_turn
385: // .forward_last_turn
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
386: // .huge
387: // .non_temporal
    sfence
.balign 32
388: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 388b // .non_temporal_turn
    sfence
    jmp 385b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
389:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
390: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 396f // .longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 392f // .unmasked
391: // .masked_0_to_64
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
392: // .unmasked
    cmp rdx, 24
    ja 395f // .bytes_32_to_64
393: // .bytes_0_to_24
    test edx, edx
    je 394f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
394: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
395: // .bytes_32_to_64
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
396: // .longer
    cmp rdx, 512
    ja 399f // .bytes_above_512
    cmp rdx, 256
    ja 398f // .bytes_264_to_512
397: // .bytes_72_to_256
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
398: // .bytes_264_to_512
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
399: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 402f // .forward_last_turn
    cmp rdx, 33554432
    jae 403f // .huge
400: // .cached
.balign 32
401: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 401b // .forward_turn
402: // .forward_last_turn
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
403: // .huge
404: // .non_temporal
    sfence
.balign 32
405: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 405b // .non_temporal_turn
    sfence
    jmp 402b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
406:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
407: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 228b // jbyte_arraycopy.longer
    cmp rdx, 15
    ja 409f // .bytes_16_to_64
408: // .bytes_0_to_15
    lea rcx, [rsp+24]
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
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
409: // .bytes_16_to_64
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
.globl {unsafe_setmemory}
{unsafe_setmemory}:
410:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
411: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 344b // jbyte_fill.longer
    cmp rdx, 15
    ja 413f // .bytes_16_to_64
412: // .bytes_0_to_15
    lea rcx, [rsp+32]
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
413: // .bytes_16_to_64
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
.globl {memmove}
{memmove}:
414:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
415: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 228b // jbyte_arraycopy.longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 417f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 417f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 417f // .unmasked
416: // .masked_0_to_64
    mov ecx, edx
    mov r11, -1
    bzhi r11, r11, rcx
    kmovq k1, r11
    vmovdqu8 zmm16{{k1}}{{z}}, zmmword ptr [rdi]
    vmovdqu8 zmmword ptr [rsi]{{k1}}, zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
417: // .unmasked
    cmp rdx, 16
    ja 421f // .bytes_17_to_64
    cmp rdx, 3
    jbe 419f // .bytes_0_to_3
418: // .bytes_4_to_16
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
419: // .bytes_0_to_3
    test edx, edx
    je 420f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
420: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
421: // .bytes_17_to_64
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
.globl {memset}
{memset}:
422:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
423: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 344b // jbyte_fill.longer
    cmp rdx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 425f // .unmasked
424: // .masked_0_to_64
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
425: // .unmasked
    cmp rdx, 16
    ja 429f // .bytes_17_to_64
    cmp rdx, 3
    jbe 427f // .bytes_0_to_3
426: // .bytes_4_to_16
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
427: // .bytes_0_to_3
    test edx, edx
    je 428f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
428: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
429: // .bytes_17_to_64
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

.globl {end}
{end}:
    int3
