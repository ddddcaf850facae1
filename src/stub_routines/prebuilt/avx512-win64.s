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
    cmp edx, 1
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
    cmp edx, 16
    ja 207f // .bytes_17_to_64
    cmp edx, 3
    jbe 205f // .bytes_0_to_3
204: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
    mov r8d, edx
    sub r8d, ecx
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
    cmp edx, 256
    ja 210f // .bytes_257_to_512
209: // .bytes_65_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
    jae 212f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 212f // .forward
    cmp rdx, 16777216
    jb 231f // jbyte_arraycopy.backward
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

.balign 64, 0xCC
.globl {jbyte_arraycopy}
{jbyte_arraycopy}:
219:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
220: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 227f // .longer
    cmp edx, 1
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
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
222: // .unmasked
    cmp edx, 16
    ja 226f // .bytes_17_to_64
    cmp edx, 3
    jbe 224f // .bytes_0_to_3
223: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
224: // .bytes_0_to_3
    test edx, edx
    je 225f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
225: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
226: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
227: // .longer
    cmp rdx, 512
    ja 230f // .bytes_above_512
    cmp edx, 256
    ja 229f // .bytes_257_to_512
228: // .bytes_65_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
229: // .bytes_257_to_512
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
230: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 211b // jbyte_disjoint_arraycopy.bytes_above_512
231: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 233f // .backward_last_turn
.balign 32
232: // .backward_turn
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
    ja 232b // .backward_turn
233: // .backward_last_turn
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
234:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
235: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 242f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 237f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 237f // .unmasked
236: // .masked_0_to_64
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
237: // .unmasked
    cmp edx, 32
    ja 241f // .bytes_34_to_64
    cmp edx, 6
    jbe 239f // .bytes_0_to_6
238: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
239: // .bytes_0_to_6
    test edx, edx
    je 240f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
240: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
241: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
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
242: // .longer
    cmp rdx, 512
    ja 245f // .bytes_above_512
    cmp edx, 256
    ja 244f // .bytes_258_to_512
243: // .bytes_66_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
244: // .bytes_258_to_512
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
245: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 246f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 246f // .forward
    cmp rdx, 16777216
    jb 265f // jshort_arraycopy.backward
246: // .forward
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
    jge 249f // .forward_last_turn
    cmp rdx, 16777216
    jae 250f // .huge
247: // .cached
.balign 32
248: // .forward_turn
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
    jl 248b // .forward_turn
249: // .forward_last_turn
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
250: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 247b // .cached
251: // .non_temporal
    sfence
.balign 32
252: // .non_temporal_turn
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
    jl 252b // .non_temporal_turn
    sfence
    jmp 249b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_arraycopy}
{jshort_arraycopy}:
253:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
254: // .entered
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 261f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 256f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 256f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 256f // .unmasked
255: // .masked_0_to_64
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
256: // .unmasked
    cmp edx, 32
    ja 260f // .bytes_34_to_64
    cmp edx, 6
    jbe 258f // .bytes_0_to_6
257: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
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
258: // .bytes_0_to_6
    test edx, edx
    je 259f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    movzx r9d, word ptr [rdi+rdx-2]
    movzx r10d, word ptr [rdi+rcx]
    movzx r11d, word ptr [rdi]
    mov word ptr [rsi+rdx-2], r9w
    mov word ptr [rsi+rcx], r10w
    mov word ptr [rsi], r11w
259: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
260: // .bytes_34_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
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
261: // .longer
    cmp rdx, 512
    ja 264f // .bytes_above_512
    cmp edx, 256
    ja 263f // .bytes_258_to_512
262: // .bytes_66_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
263: // .bytes_258_to_512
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
264: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 245b // jshort_disjoint_arraycopy.bytes_above_512
265: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 267f // .backward_last_turn
.balign 32
266: // .backward_turn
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
    ja 266b // .backward_turn
267: // .backward_last_turn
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
268:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
269: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 275f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 271f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 271f // .unmasked
270: // .masked_0_to_64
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
271: // .unmasked
    cmp edx, 12
    ja 274f // .bytes_16_to_64
272: // .bytes_0_to_12
    test edx, edx
    je 273f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
273: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
274: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
275: // .longer
    cmp rdx, 512
    ja 278f // .bytes_above_512
    cmp edx, 256
    ja 277f // .bytes_260_to_512
276: // .bytes_68_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
277: // .bytes_260_to_512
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
278: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 279f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 279f // .forward
    cmp rdx, 16777216
    jb 297f // jint_arraycopy.backward
279: // .forward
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
    jge 282f // .forward_last_turn
    cmp rdx, 16777216
    jae 283f // .huge
280: // .cached
.balign 32
281: // .forward_turn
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
    jl 281b // .forward_turn
282: // .forward_last_turn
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
283: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 280b // .cached
284: // .non_temporal
    sfence
.balign 32
285: // .non_temporal_turn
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
    jl 285b // .non_temporal_turn
    sfence
    jmp 282b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_arraycopy}
{jint_arraycopy}:
286:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
287: // .entered
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 293f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 289f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 289f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 289f // .unmasked
288: // .masked_0_to_64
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
289: // .unmasked
    cmp edx, 12
    ja 292f // .bytes_16_to_64
290: // .bytes_0_to_12
    test edx, edx
    je 291f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -4
    mov r9d, dword ptr [rdi+rdx-4]
    mov r10d, dword ptr [rdi+rcx]
    mov r11d, dword ptr [rdi]
    mov dword ptr [rsi+rdx-4], r9d
    mov dword ptr [rsi+rcx], r10d
    mov dword ptr [rsi], r11d
291: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
292: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
293: // .longer
    cmp rdx, 512
    ja 296f // .bytes_above_512
    cmp edx, 256
    ja 295f // .bytes_260_to_512
294: // .bytes_68_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
295: // .bytes_260_to_512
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
296: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 278b // jint_disjoint_arraycopy.bytes_above_512
297: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 299f // .backward_last_turn
.balign 32
298: // .backward_turn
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
    ja 298b // .backward_turn
299: // .backward_last_turn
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
300:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
301: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 307f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 303f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 303f // .unmasked
302: // .masked_0_to_64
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
303: // .unmasked
    cmp edx, 24
    ja 306f // .bytes_32_to_64
304: // .bytes_0_to_24
    test edx, edx
    je 305f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
305: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
306: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
307: // .longer
    cmp rdx, 512
    ja 310f // .bytes_above_512
    cmp edx, 256
    ja 309f // .bytes_264_to_512
308: // .bytes_72_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
309: // .bytes_264_to_512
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
310: // .bytes_above_512
    lea ecx, [rsi-1]
    sub ecx, edi
    and ecx, 4095
    cmp ecx, 256
    jae 311f // .forward
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 311f // .forward
    cmp rdx, 16777216
    jb 329f // jlong_arraycopy.backward
311: // .forward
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
    jge 314f // .forward_last_turn
    cmp rdx, 16777216
    jae 315f // .huge
312: // .cached
.balign 32
313: // .forward_turn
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
    jl 313b // .forward_turn
314: // .forward_last_turn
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
315: // .huge
    mov r9, rdi
    sub r9, rsi
    cmp r9, rdx
    jb 312b // .cached
316: // .non_temporal
    sfence
.balign 32
317: // .non_temporal_turn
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
    jl 317b // .non_temporal_turn
    sfence
    jmp 314b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_arraycopy}
{jlong_arraycopy}:
318:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
319: // .entered
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 325f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 321f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 321f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 321f // .unmasked
320: // .masked_0_to_64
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
321: // .unmasked
    cmp edx, 24
    ja 324f // .bytes_32_to_64
322: // .bytes_0_to_24
    test edx, edx
    je 323f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov r9, qword ptr [rdi+rdx-8]
    mov r10, qword ptr [rdi+rcx]
    mov r11, qword ptr [rdi]
    mov qword ptr [rsi+rdx-8], r9
    mov qword ptr [rsi+rcx], r10
    mov qword ptr [rsi], r11
323: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
324: // .bytes_32_to_64
    vmovdqu64 ymm16, ymmword ptr [rdi]
    vmovdqu64 ymm17, ymmword ptr [rdi+rdx-32]
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm17
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
325: // .longer
    cmp rdx, 512
    ja 328f // .bytes_above_512
    cmp edx, 256
    ja 327f // .bytes_264_to_512
326: // .bytes_72_to_256
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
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
327: // .bytes_264_to_512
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
328: // .bytes_above_512
    mov rcx, rsi
    sub rcx, rdi
    cmp rcx, rdx
    jae 310b // jlong_disjoint_arraycopy.bytes_above_512
329: // .backward
    lea rcx, [rsi+rdx-1]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmm16, zmmword ptr [rdi+rdx-64]
    vmovdqu64 zmm17, zmmword ptr [rdi+rcx-64]
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx-64], zmm17
    sub rcx, 64
    cmp rcx, 512
    jbe 331f // .backward_last_turn
.balign 32
330: // .backward_turn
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
    ja 330b // .backward_turn
331: // .backward_last_turn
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
332:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
333: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    xor eax, eax
    cmp rdx, 64
    ja 340f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 335f // .unmasked
334: // .masked_0_to_64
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
335: // .unmasked
    cmp edx, 16
    ja 339f // .bytes_17_to_64
    cmp edx, 3
    jbe 337f // .bytes_0_to_3
336: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
337: // .bytes_0_to_3
    test edx, edx
    je 338f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
338: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
339: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
340: // .longer
    cmp rdx, 512
    ja 343f // .bytes_above_512
    cmp edx, 256
    ja 342f // .bytes_257_to_512
341: // .bytes_65_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
342: // .bytes_257_to_512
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
343: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 346f // .forward_last_turn
    cmp rdx, 16777216
    jae 347f // .huge
344: // .cached
.balign 32
345: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 345b // .forward_turn
346: // .forward_last_turn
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
347: // .huge
348: // .non_temporal
    sfence
.balign 32
349: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 349b // .non_temporal_turn
    sfence
    jmp 346b // .forward_last_turn

.balign 64, 0xCC
.globl {jshort_fill}
{jshort_fill}:
350:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
351: // .entered
    movzx ecx, si
    mov rsi, rdi
    mov rdi, 0x1000100010001
    imul rdi, rcx
    shl rdx, 1
    xor eax, eax
    cmp rdx, 64
    ja 358f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 353f // .unmasked
352: // .masked_0_to_64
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
353: // .unmasked
    cmp edx, 32
    ja 357f // .bytes_34_to_64
    cmp edx, 6
    jbe 355f // .bytes_0_to_6
354: // .bytes_8_to_32
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 8
    mov r8d, edx
    sub r8d, ecx
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+r8-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
355: // .bytes_0_to_6
    test edx, edx
    je 356f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -2
    mov word ptr [rsi+rdx-2], di
    mov word ptr [rsi+rcx], di
    mov word ptr [rsi], di
356: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
357: // .bytes_34_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
358: // .longer
    cmp rdx, 512
    ja 361f // .bytes_above_512
    cmp edx, 256
    ja 360f // .bytes_258_to_512
359: // .bytes_66_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
360: // .bytes_258_to_512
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
361: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 364f // .forward_last_turn
    cmp rdx, 16777216
    jae 365f // .huge
362: // .cached
.balign 32
363: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 363b // .forward_turn
364: // .forward_last_turn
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
365: // .huge
366: // .non_temporal
    sfence
.balign 32
367: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 367b // .non_temporal_turn
    sfence
    jmp 364b // .forward_last_turn

.balign 64, 0xCC
.globl {jint_fill}
{jint_fill}:
368:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
369: // .entered
    mov ecx, esi
    mov rsi, rdi
    mov rdi, 0x100000001
    imul rdi, rcx
    shl rdx, 2
    xor eax, eax
    cmp rdx, 64
    ja 375f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 371f // .unmasked
370: // .masked_0_to_64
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
371: // .unmasked
    cmp edx, 16
    ja 374f // .bytes_20_to_64
    cmp edx, 0
    jbe 373f // .bytes_0_to_0
372: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
373: // .bytes_0_to_0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
374: // .bytes_20_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
    vmovdqu xmmword ptr [rsi], xmm0
    vmovdqu xmmword ptr [rsi+rcx], xmm0
    vmovdqu xmmword ptr [rsi+r8-16], xmm0
    vmovdqu xmmword ptr [rsi+rdx-16], xmm0
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
375: // .longer
    cmp rdx, 512
    ja 378f // .bytes_above_512
    cmp edx, 256
    ja 377f // .bytes_260_to_512
376: // .bytes_68_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
377: // .bytes_260_to_512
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
378: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 381f // .forward_last_turn
    cmp rdx, 16777216
    jae 382f // .huge
379: // .cached
.balign 32
380: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 380b // .forward_turn
381: // .forward_last_turn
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
382: // .huge
383: // .non_temporal
    sfence
.balign 32
384: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 384b // .non_temporal_turn
    sfence
    jmp 381b // .forward_last_turn

.balign 64, 0xCC
.globl {jlong_fill}
{jlong_fill}:
385:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
386: // .entered
    mov rcx, rsi
    mov rsi, rdi
    mov rdi, rcx
    shl rdx, 3
    xor eax, eax
    cmp rdx, 64
    ja 392f // .longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 388f // .unmasked
387: // .masked_0_to_64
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
388: // .unmasked
    cmp edx, 24
    ja 391f // .bytes_32_to_64
389: // .bytes_0_to_24
    test edx, edx
    je 390f // .empty
    mov ecx, edx
    shr ecx, 1
    and ecx, -8
    mov qword ptr [rsi+rdx-8], rdi
    mov qword ptr [rsi+rcx], rdi
    mov qword ptr [rsi], rdi
390: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
391: // .bytes_32_to_64
    vpbroadcastq ymm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 32
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 ymmword ptr [rsi], ymm16
    vmovdqu64 ymmword ptr [rsi+rcx], ymm16
    vmovdqu64 ymmword ptr [rsi+r8-32], ymm16
    vmovdqu64 ymmword ptr [rsi+rdx-32], ymm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
392: // .longer
    cmp rdx, 512
    ja 395f // .bytes_above_512
    cmp edx, 256
    ja 394f // .bytes_264_to_512
393: // .bytes_72_to_256
    vpbroadcastq zmm16, rdi
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 64
    mov r8d, edx
    sub r8d, ecx
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+r8-64], zmm16
    vmovdqu64 zmmword ptr [rsi+rdx-64], zmm16
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
394: // .bytes_264_to_512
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
395: // .bytes_above_512
    vpbroadcastq zmm16, rdi
    lea rcx, [rsi+64]
    and rcx, -64
    sub rcx, rsi
    vmovdqu64 zmmword ptr [rsi], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    add rcx, 64
    lea r8, [rdx-512]
    cmp rcx, r8
    jge 398f // .forward_last_turn
    cmp rdx, 16777216
    jae 399f // .huge
396: // .cached
.balign 32
397: // .forward_turn
    vmovdqu64 zmmword ptr [rsi+rcx], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+64], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+128], zmm16
    vmovdqu64 zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 397b // .forward_turn
398: // .forward_last_turn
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
399: // .huge
400: // .non_temporal
    sfence
.balign 32
401: // .non_temporal_turn
    vmovntdq zmmword ptr [rsi+rcx], zmm16
    vmovntdq zmmword ptr [rsi+rcx+64], zmm16
    vmovntdq zmmword ptr [rsi+rcx+128], zmm16
    vmovntdq zmmword ptr [rsi+rcx+192], zmm16
    add rcx, 256
    cmp rcx, r8
    jl 401b // .non_temporal_turn
    sfence
    jmp 398b // .forward_last_turn

.balign 64, 0xCC
.globl {unsafe_arraycopy}
{unsafe_arraycopy}:
402:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
403: // .entered
    xor eax, eax
    cmp rdx, 64
    ja 227b // jbyte_arraycopy.longer
    cmp edx, 15
    ja 405f // .bytes_16_to_64
404: // .bytes_0_to_15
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
405: // .bytes_16_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
406:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
407: // .entered
    mov r8, rsi
    movzx ecx, dl
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rdx, r8
    xor eax, eax
    cmp rdx, 64
    ja 340b // jbyte_fill.longer
    cmp edx, 15
    ja 409f // .bytes_16_to_64
408: // .bytes_0_to_15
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
409: // .bytes_16_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
410:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
411: // .entered
    mov rax, rdi
    mov rdi, rsi
    mov rsi, rax
    cmp rdx, 64
    ja 227b // jbyte_arraycopy.longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rdi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 413f // .unmasked
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 413f // .unmasked
    lea rcx, [rsi+63]
    sub rcx, rdi
    cmp rcx, 126
    jbe 413f // .unmasked
412: // .masked_0_to_64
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
413: // .unmasked
    cmp edx, 16
    ja 417f // .bytes_17_to_64
    cmp edx, 3
    jbe 415f // .bytes_0_to_3
414: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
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
415: // .bytes_0_to_3
    test edx, edx
    je 416f // .empty
    mov ecx, edx
    shr ecx, 1
    movzx r9d, byte ptr [rdi+rdx-1]
    movzx r10d, byte ptr [rdi+rcx]
    movzx r11d, byte ptr [rdi]
    mov byte ptr [rsi+rdx-1], r9b
    mov byte ptr [rsi+rcx], r10b
    mov byte ptr [rsi], r11b
416: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
417: // .bytes_17_to_64
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
418:
    endbr64
    mov qword ptr [rsp+8], rdi
    mov qword ptr [rsp+16], rsi
    mov rdi, rcx
    mov rsi, rdx
    mov rdx, r8
419: // .entered
    movzx ecx, sil
    mov rsi, rdi
    mov rdi, 0x101010101010101
    imul rdi, rcx
    mov rax, rsi
    cmp rdx, 64
    ja 340b // jbyte_fill.longer
    cmp edx, 1
    sbb r8d, r8d
    or r8d, 63
    movzx r8d, r8b
    lea ecx, [rsi+63]
    and ecx, 4095
    cmp ecx, r8d
    jb 421f // .unmasked
420: // .masked_0_to_64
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
421: // .unmasked
    cmp edx, 16
    ja 425f // .bytes_17_to_64
    cmp edx, 3
    jbe 423f // .bytes_0_to_3
422: // .bytes_4_to_16
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 4
    mov r8d, edx
    sub r8d, ecx
    mov dword ptr [rsi+rdx-4], edi
    mov dword ptr [rsi+r8-4], edi
    mov dword ptr [rsi+rcx], edi
    mov dword ptr [rsi], edi
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
423: // .bytes_0_to_3
    test edx, edx
    je 424f // .empty
    mov ecx, edx
    shr ecx, 1
    mov byte ptr [rsi+rdx-1], dil
    mov byte ptr [rsi+rcx], dil
    mov byte ptr [rsi], dil
424: // .empty
    mov rdi, qword ptr [rsp+8]
    mov rsi, qword ptr [rsp+16]
    ret
.balign 64, 0xCC
425: // .bytes_17_to_64
    vmovq xmm0, rdi
    vpbroadcastq xmm0, xmm0
    lea ecx, [rdx-1]
    shr ecx, 1
    and ecx, 16
    mov r8d, edx
    sub r8d, ecx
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
